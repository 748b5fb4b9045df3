/** Matches any character in a CSS `unicode-range`. */
export function rangePattern(unicodeRange: string): RegExp {
  const members = unicodeRange.split(',').map((range) => {
    const [first = '', last = first] = range.trim().slice('U+'.length).split('-');
    return `\\u{${first.replaceAll('?', '0')}}-\\u{${last.replaceAll('?', 'f')}}`;
  });
  return new RegExp(`[${members.join('')}]`, 'u');
}

export const unquoted = (family: string): string => family.trim().replace(/["']/g, '');
