/** Asks the user for pictures. There are none if the dialog is cancelled. */
export async function pickFiles({ multiple }: { readonly multiple: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: 'image/*',
    multiple,
    hidden: true,
  });
  // Outside the document, it could be collected while its dialog is open.
  document.body.append(input);
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  input.remove();
  return [...input.files!];
}
