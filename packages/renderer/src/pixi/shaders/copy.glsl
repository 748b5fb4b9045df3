#version 300 es
precision highp float;

in vec4 vLocal;

uniform sampler2D uTexture;

out vec4 color;

void main() {
  color = texture(uTexture, vLocal.xy);
}
