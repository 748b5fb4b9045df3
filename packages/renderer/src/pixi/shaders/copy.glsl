#version 300 es
precision highp float;

in vec4 vLocal;

uniform sampler2D uTexture;

out vec4 color;

void main() {
  // Naming the level spares working it out, which in software is a fifth of the cost.
  color = textureLod(uTexture, vLocal.xy, 0.0);
}
