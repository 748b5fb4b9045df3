import { expect, test } from 'vitest';
import { classify, encodingOf } from './classify';

const claiming = (size: number, text: string): Blob =>
  Object.defineProperty(new Blob([text]), 'size', { value: size });

test('markup is told by its content', async () => {
  expect(await classify(new Blob(['\ufeff\r\n<svg/>'], { type: 'image/png' }))).toBe('markup');
  expect(await classify(new Blob([Buffer.from('\ufeff<svg/>', 'utf16le')]))).toBe('markup');
  expect(await classify(new Blob(['GIF89a'], { type: 'image/svg+xml' }))).toBe('binary');
});

test('empty and oversized files are refused', async () => {
  await expect(classify(new Blob([]))).rejects.toThrow('empty');
  await expect(classify(claiming(501e6, 'GIF89a'))).rejects.toThrow('500 MB');
  await expect(classify(claiming(26e6, '<svg/>'))).rejects.toThrow('25 MB for SVG');
});

test.each([
  ['Shift_JIS', 'shift_jis'],
  ['UTF-16', 'utf-8'],
  ['nonsense', 'utf-8'],
])('a prologue that says %s is read as %s', (declared, encoding) => {
  expect(encodingOf(Buffer.from(`<?xml version="1.0" encoding="${declared}"?>`))).toBe(encoding);
});
