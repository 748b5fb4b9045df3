import { defineElement } from '@warpboard/editor';
import { lengthOf, Matrix, pointAlong, type Point } from '@warpboard/editor-utils';
import { bendThrough } from './arc';
import { drawArrow, labelOn } from './draw';
import {
  arrowDefaults,
  arrowSchema,
  isBound,
  mapEnds,
  transformEnds,
  type ArrowProps,
  type EndName,
} from './props';
import { routeOf } from './route';

/** A flowing curve that loses a target keeps its shape by passing through these places on it. */
const FLOW_SHARES = [0.15, 0.5, 0.85];

export const arrow = defineElement<ArrowProps>({
  name: 'arrow',
  isRouted: true,
  schema: arrowSchema,
  defaults: arrowDefaults,
  draw: drawArrow,
  textBox: (element, context) => labelOn(routeOf(element, context), element.props, context).box,
  mapPoints: transformEnds,
  resize: ({ props }, { scaleX, scaleY }) => transformEnds(props, new Matrix().scale(scaleX, scaleY)),
  fit: ({ width, height, props: { start = { x: 0, y: 0 }, end = { x: width, y: height } } }) => ({
    props: { start, end },
  }),

  mirror({ width, height, props }, axis, axisOf) {
    const mirror = axis === 'x' ? new Matrix(-1, 0, 0, 1, width, 0) : new Matrix(1, 0, 0, -1, 0, height);
    const own = axis
      ? { ...transformEnds(props, mirror), ...(props.route === 'curved' && { bend: 0 - props.bend }) }
      : props;
    const ends = mapEnds(own, (end) => {
      if (!isBound(end) || !end.anchor) return end;
      const across = axisOf(end.target);
      return across ? { ...end, anchor: { ...end.anchor, [across]: 1 - end.anchor[across] } } : end;
    });
    return { ...own, ...ends };
  },

  relink: ({ props }, copyOf) =>
    mapEnds(props, (end) => {
      if (!isBound(end)) return end;
      const target = copyOf(end.target);
      return target === undefined ? undefined : { ...end, target };
    }),

  release(element, context, keeps) {
    const { props } = element;
    const isLetGo = (name: EndName): boolean => isBound(props[name]) && !keeps(props[name].target);
    if (!isLetGo('start') && !isLetGo('end')) return {};
    const { points, middle, terminals, elbow } = routeOf(element, context);
    const tips = { start: points[0]!, end: points.at(-1)! };
    const ends = mapEnds(props, (end, name) => {
      const beside = elbow?.beside[name];
      return isLetGo(name) ? { ...tips[name], ...(beside && { beside }) } : end;
    });
    if (elbow) return { ...ends, route: 'elbow' };
    if (props.via?.length) return ends;
    if (props.flowing && props.route === 'curved') {
      const via = FLOW_SHARES.map((share) => pointAlong(points, share * lengthOf(points)));
      return { ...ends, via, flowing: undefined };
    }
    const aimOf = (name: EndName): Point => (isLetGo(name) ? tips[name] : terminals[name].aim);
    return props.route === 'curved'
      ? { ...ends, bend: bendThrough(aimOf('start'), middle, aimOf('end')) }
      : ends;
  },
});
