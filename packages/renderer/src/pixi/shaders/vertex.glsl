#version 300 es
in vec2 aPosition;
in vec4 aLocal;
in vec3 aShape;
in vec4 aFill;
in vec4 aStroke;

// Scale, then offset: from pixels to clip space.
uniform vec4 uProjection;

out vec4 vLocal;
flat out vec3 vShape;
flat out vec4 vFill;
flat out vec4 vStroke;

void main() {
  gl_Position = vec4(aPosition * uProjection.xy + uProjection.zw, 0.0, 1.0);
  vLocal = aLocal;
  vShape = aShape;
  vFill = vec4(aFill.rgb * aFill.a, aFill.a);
  vStroke = vec4(aStroke.rgb * aStroke.a, aStroke.a);
}
