import { BULLET, linkify, toPlainText, type RichText, type Span } from '@warpboard/document';
import MarkdownIt from 'markdown-it';
import type { Draft } from '../draft';
import { entryOf } from '../loose';

const parser = new MarkdownIt({ linkify: false, breaks: true });
// Addresses are checked as they are for every other format, and so reported.
parser.validateLink = () => true;

const MARKS = {
  strong: 'bold',
  em: 'italic',
  s: 'strike',
  h1: 'bold',
  h2: 'bold',
  h3: 'bold',
  h4: 'bold',
  h5: 'bold',
  h6: 'bold',
  th: 'bold',
} as const;

/** Headings become bold, a table's cells are parted by bars, and a picture leaves its description. */
export function fromMarkdown(draft: Draft, markdown: string): RichText {
  const spans: Span[] = [];
  const depths = { bold: 0, italic: 0, strike: 0 };
  let link: string | undefined;
  let [marker, lastLine] = ['', -1];
  const write = (text: string): void =>
    void spans.push({
      text,
      bold: depths.bold > 0,
      italic: depths.italic > 0,
      strike: depths.strike > 0,
      link,
    });

  /** Blank lines between blocks stay. */
  const startBlock = ([first, after]: readonly number[]): void => {
    spans.push({ text: (lastLine < 0 ? '' : first! > lastLine ? '\n\n' : '\n') + marker });
    [marker, lastLine] = ['', after!];
  };

  const source = toPlainText(draft.words(markdown));
  for (const token of parser.parse(source, {}).flatMap((block) => block.children ?? block)) {
    const { type, content, map } = token;
    const mark = entryOf(MARKS, token.tag);
    if (mark) depths[mark] += token.nesting;
    if (map && ['paragraph_open', 'heading_open', 'fence', 'code_block', 'tr_open', 'hr'].includes(type))
      startBlock(map);
    if (type === 'list_item_open') marker = token.info ? `${token.info}. ` : BULLET;
    else if (type === 'link_open') link = draft.link(token.attrGet('href'));
    else if (type === 'link_close') link = undefined;
    else if (type === 'softbreak' || type === 'hardbreak') write('\n');
    else if (type === 'td_close' || type === 'th_close') write(' | ');
    else if (type === 'hr') write('———');
    else if (type === 'image') {
      draft.remarks.add('A picture inside a text was replaced by its description.');
      write(content || String(token.attrGet('src')));
    } else write(type === 'fence' || type === 'code_block' ? content.trimEnd() : content);
  }
  return linkify(draft.words(spans));
}
