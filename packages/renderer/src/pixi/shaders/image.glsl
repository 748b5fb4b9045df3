#version 300 es
precision highp float;

in vec4 vLocal; // u/w, v/w, 1/w, opacity

uniform sampler2D uTexture;
// Left, top, right and bottom of the picture, in texture coordinates.
uniform vec4 uEdges;

out vec4 color;

// The level chosen already suits most of the picture; mipmaps are for where a warp shrinks it.
const float SHARPEN = -0.55;

void main() {
  // Dividing per pixel is what makes perspective exact inside each triangle.
  vec2 uv = vLocal.xy / vLocal.z;
  vec2 alongX = dFdx(uv);
  vec2 alongY = dFdy(uv);
  vec2 pixelsPerUnit = inversesqrt(alongX * alongX + alongY * alongY + 1e-24);
  vec2 cover = clamp((uv - uEdges.xy) * pixelsPerUnit + 0.5, 0.0, 1.0)
    - clamp((uv - uEdges.zw) * pixelsPerUnit + 0.5, 0.0, 1.0);
  color = texture(uTexture, uv, SHARPEN) * (cover.x * cover.y * vLocal.w);
}
