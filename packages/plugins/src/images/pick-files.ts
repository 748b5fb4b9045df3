/** Asks the user for pictures. There are none if the dialog is cancelled. */
export function pickFiles({ multiple }: { readonly multiple: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*', multiple });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...input.files!]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}
