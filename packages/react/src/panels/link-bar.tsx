import { toLink } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { transformRect } from '@warpboard/editor-utils';
import { Check, ExternalLink, Link, Pencil, Unlink } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../controls/button';
import { focusBoard } from '../controls/focus-board';
import { useEachFrame } from '../controls/use-each-frame';
import { useEditor, useTranslate } from '../summary';

/** More would hide the board. The rest show when the caret is in them. */
const MAX_LINKS = 4;

/** The links in the one selected element, or at the caret. */
function readLinks(editor: Editor): readonly string[] {
  if (editor.input.gesture || !editor.actions.isEnabled('text-link')) return [];
  return editor.getTextFormat()?.links.slice(0, MAX_LINKS) ?? [];
}

/** The middle of the element's lower edge, in viewport pixels. */
function readAnchor(editor: Editor): CSSProperties {
  const typing = editor.getTyping();
  const bounds = editor.selection.only?.bounds ?? (typing && transformRect(typing.box, typing.world));
  if (!bounds) return {};
  const { x, y, width, height } = transformRect(bounds, editor.viewport.matrix);
  return {
    '--wb-x': `${Math.round(x + width / 2)}px`,
    '--wb-y': `${Math.round(y + height)}px`,
  } as CSSProperties;
}

function Anchored({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useTranslate();
  return (
    <div
      className="wb-panel wb-link-bar"
      role="group"
      aria-label={t('Links')}
      style={useEachFrame(readAnchor)}
    >
      {children}
    </div>
  );
}

function LinkRow({ link, onEdit }: { readonly link: string; readonly onEdit: () => void }): ReactNode {
  const editor = useEditor();
  return (
    <div className="wb-bar">
      <Button
        label={link.replace(/^(https?:\/\/|mailto:)|\/$/gi, '')}
        isOwnWords
        icon={ExternalLink}
        showsLabel
        className="wb-link-chip"
        title={link}
        onClick={() => editor.followLink(link)}
      />
      <Button label="Edit link" icon={Pencil} onClick={onEdit} />
      <Button
        label="Remove link"
        icon={Unlink}
        onClick={() => editor.formatText({ link: '', withinLink: link })}
      />
    </div>
  );
}

/** `link` is the one to change, or empty for a new one. */
function LinkForm({ link, onClose }: { readonly link: string; readonly onClose: () => void }): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const field = useRef<HTMLInputElement>(null);
  const [isRefused, setRefused] = useState(false);
  const close = (): void => {
    const typingField = editor.getTyping()?.field;
    if (typingField) typingField.focus();
    else focusBoard(field.current!);
    onClose();
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const typed = field.current!.value.trim();
    const wanted = typed && toLink(typed);
    if (wanted === undefined) return setRefused(true);
    close();
    editor.formatText({ link: wanted, withinLink: link || undefined });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    close();
  };
  return (
    <form onSubmit={submit} onKeyDown={onKeyDown} onBlur={({ relatedTarget }) => relatedTarget && onClose()}>
      <div className="wb-bar">
        <label className="wb-field">
          <span aria-hidden>
            <Link />
          </span>
          <input
            ref={field}
            aria-label={t('Link address')}
            aria-invalid={isRefused}
            placeholder={t('Paste or type a link')}
            inputMode="url"
            autoCapitalize="off"
            spellCheck={false}
            autoFocus
            defaultValue={link}
            onFocus={({ target }) => target.select()}
            onChange={() => setRefused(false)}
          />
        </label>
        <Button
          label="Apply link"
          icon={Check}
          type="submit"
          onMouseDown={(event) => event.preventDefault()}
        />
      </div>
      {isRefused && <p role="alert">{t('Enter a web or email address.')}</p>}
    </form>
  );
}

/** Under the selected words: their links, to follow, change or remove, or the field for a new one. */
export function LinkBar(): ReactNode {
  const editor = useEditor();
  const links = useEachFrame(readLinks);
  const [edited, setEdited] = useState<string>();
  useEffect(
    () =>
      editor.panelRequested.listen((name) => {
        if (name !== 'link') return;
        const [only, ...others] = readLinks(editor);
        // At once, so that the very next key already goes into its field.
        flushSync(() => setEdited(only && others.length === 0 ? only : ''));
      }),
    [editor],
  );
  if (edited === undefined && links.length === 0) return null;
  return (
    <Anchored>
      {edited === undefined ? (
        links.map((link) => <LinkRow key={link} link={link} onEdit={() => setEdited(link)} />)
      ) : (
        <LinkForm link={edited} onClose={() => setEdited(undefined)} />
      )}
    </Anchored>
  );
}
