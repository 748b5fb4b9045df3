#version 300 es
precision highp float;

// All lengths are in pixels, so the edge is one pixel soft whatever the element's transform.
in vec4 vLocal;       // offset from the shape's centre or place on a sheet, half height, opacity
flat in vec3 vShape;  // half width, stroke radius, kind (see Kind in batch.ts)
flat in vec4 vFill;
flat in vec4 vStroke;

uniform sampler2D uTextSheet;
uniform sampler2D uLayerSheet;
uniform sampler2D uDustSheet;

out vec4 color;

float boxDistance(vec2 point, vec2 halfSize) {
  vec2 beyond = abs(point) - halfSize;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

// Exact for a circle, and close to the edge of any ellipse.
float ellipseDistance(vec2 point, vec2 radii) {
  vec2 inverse = 1.0 / radii;
  vec2 unit = (abs(point) + 1e-4) * inverse;
  float radius = length(unit);
  vec2 slope = unit * inverse;
  return radius * (radius - 1.0) * inversesqrt(dot(slope, slope));
}

void main() {
  float kind = vShape.z;
  if (kind < -0.5) {
    vec2 cover = clamp(vec2(vShape.x, vLocal.z) + 0.5 - abs(vLocal.xy), 0.0, 1.0);
    color = vFill * (cover.x * cover.y);
  } else if (kind > 3.5) {
    color = texelFetch(uDustSheet, ivec2(vLocal.xy), 0);
  } else if (kind > 2.5) {
    color = texelFetch(uLayerSheet, ivec2(vLocal.xy), 0);
  } else if (kind > 1.5) {
    color = texelFetch(uTextSheet, ivec2(vLocal.xy), 0);
  } else {
    vec2 halfSize = vec2(vShape.x, vLocal.z);
    float inside = 0.5 - (kind > 0.5 ? ellipseDistance(vLocal.xy, halfSize) : boxDistance(vLocal.xy, halfSize));
    // Nothing thinner than a pixel can cover all of one: neither the shape, nor the hole in its stroke.
    vec3 grown = vec3(vShape.y, 0.0, -vShape.y);
    vec3 cover = clamp(inside + grown, vec3(0.0), clamp(2.0 * (min(halfSize.x, halfSize.y) + grown), 0.0, 1.0));
    vec4 stroke = vStroke * (cover.x - cover.z);
    color = stroke + vFill * (cover.y * (1.0 - stroke.a));
  }
  color *= vLocal.w;
}
