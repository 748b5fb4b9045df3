/** Any other scheme could run a script or open a program. */
export const isSafeLink = (link: string): boolean =>
  /^(https?:\/\/|mailto:)\S+$/i.test(link) && URL.canParse(link);

const EMAIL = /^[^\s@/:]+@[^\s@/:.]+(\.[^\s@/:.]+)+$/;
const HOST_FIRST = /^(localhost|[^\s@/:.]+(\.[^\s@/:.]+)+)(:\d+)?([/?#]|$)/;

/** The link that someone means by what they typed, who may have left out the scheme. */
export function toLink(typed: string): string | undefined {
  const address = typed.trim();
  const scheme = EMAIL.test(address) ? 'mailto:' : HOST_FIRST.test(address) ? 'https://' : '';
  const link = scheme + address.replaceAll(' ', '%20');
  return isSafeLink(link) ? link : undefined;
}

/** Chinese puts no space between an address and the punctuation that follows. */
const WRITTEN_OUT = /\b(https?:\/\/|www\.|mailto:)[^\s<>"“”\u3000-\u303f\uff00-\uff65]+/gi;

/** The addresses in a text, without the punctuation of the sentence round them. */
export function findLinks(text: string): { start: number; end: number; link: string }[] {
  return [...text.matchAll(WRITTEN_OUT)].flatMap(({ 0: found, index: start }) => {
    let unopened = found.split(')').length - found.split('(').length;
    const isStray = (last: string): boolean => (last === ')' ? unopened-- > 0 : ".,;:!?'’]".includes(last));
    let { length } = found;
    while (isStray(found[length - 1]!)) length--;
    const link = toLink(found.slice(0, length));
    return link ? [{ start, end: start + length, link }] : [];
  });
}
