import { toLink, type Id } from '@warpboard/document';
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
import { useEditor, useTranslate } from '../summary';
import { useEditorValue } from '../use-editor-value';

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
      style={useEditorValue(readAnchor)}
    >
      {children}
    </div>
  );
}

/** The link of the one selected element as a whole. */
function readOwnLink(editor: Editor): string | undefined {
  return editor.input.gesture || editor.getTyping() ? undefined : editor.selection.only?.record.link;
}

/** A link in the words or, with an `owner`, on that element. An empty `link` is one yet to be made. */
interface Place {
  readonly link: string;
  readonly owner?: Id | undefined;
}

function change(editor: Editor, { link, owner }: Place, wanted: string): void {
  if (owner) editor.setLink(owner, wanted);
  else editor.formatText({ link: wanted, withinLink: link || undefined });
}

function LinkRow({ place, onEdit }: { readonly place: Place; readonly onEdit: () => void }): ReactNode {
  const editor = useEditor();
  const { link } = place;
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
      <Button label="Remove link" icon={Unlink} onClick={() => change(editor, place, '')} />
    </div>
  );
}

function LinkForm({ place, onClose }: { readonly place: Place; readonly onClose: () => void }): ReactNode {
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
    change(editor, place, wanted);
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
            defaultValue={place.link}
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

/** Under the selection: its links, to follow, change or remove, or the field for a new one. */
export function LinkBar(): ReactNode {
  const editor = useEditor();
  const links = useEditorValue(readLinks);
  const [edited, setEdited] = useState<Place>();
  const own = useEditorValue(readOwnLink);
  const places: Place[] = [
    ...(own ? [{ link: own, owner: editor.selection.only?.id }] : []),
    ...links.map((link) => ({ link })),
  ];
  useEffect(
    () =>
      editor.panelRequested.listen((name) => {
        if (name === 'element-link')
          flushSync(() => setEdited({ link: readOwnLink(editor) ?? '', owner: editor.selection.only?.id }));
        if (name !== 'link') return;
        const [only, ...others] = readLinks(editor);
        // At once, so that the very next key already goes into its field.
        flushSync(() => setEdited({ link: only && others.length === 0 ? only : '' }));
      }),
    [editor],
  );
  if (edited === undefined && places.length === 0) return null;
  return (
    <Anchored>
      {edited === undefined ? (
        places.map((place, index) => <LinkRow key={index} place={place} onEdit={() => setEdited(place)} />)
      ) : (
        <LinkForm place={edited} onClose={() => setEdited(undefined)} />
      )}
    </Anchored>
  );
}
