/** Only those that are easy to tell apart, since a short file would otherwise be misread. */
const ENCODINGS = 'ascii utf-8 utf-16 utf-16le utf-16be utf-32 cp1252 cp1251 cp932 gb18030'.split(
  ' ',
);

/** Undefined for bytes that are not text. */
export async function decodeText(
  bytes: Uint8Array,
): Promise<{ text: string; encoding: string } | undefined> {
  const [{ chardet }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
  });
  return encoding ? { text: iconv.decode(bytes, encoding), encoding } : undefined;
}
