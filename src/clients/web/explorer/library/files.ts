import { checkSize, MAX_FILE_BYTES } from '../../../../domain/files/limits.js';

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () =>
      reject(new Error(`"${file.name}" cannot be opened. If it is a folder, zip it first.`));
    reader.readAsDataURL(file);
  });
}

/** As a mutation takes it. */
export async function inputOf(file: File) {
  checkSize(`"${file.name}"`, file.size, MAX_FILE_BYTES);
  return { filename: file.name, contentBase64: await base64Of(file) };
}

export function download(name: string, parts: readonly string[]): void {
  const href = URL.createObjectURL(new Blob([...parts]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
