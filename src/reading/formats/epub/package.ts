import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { openTextFile } from '../../../domain/files/text-file.js';
import { damaged, unsupported } from '../refusals.js';
import { elements, hasName, parseXml, textIn, type XmlElement } from '../xml.js';
import type { Archive } from '../zip/archive.js';

export interface NavigationEntry {
  readonly label: string;
  readonly path: string;
  readonly anchor: string;
  /** From 1. */
  readonly depth: number;
}

interface EpubPackage {
  readonly title: string | null;
  /** The paths of the book's pages, in reading order. */
  readonly spine: readonly string[];
  /** Those that stand outside that order, as notes do. */
  readonly asides: readonly string[];
  readonly navigation: readonly NavigationEntry[];
}

const CONTAINER = 'META-INF/container.xml';
const ENCRYPTION = 'META-INF/encryption.xml';

export async function textAt(archive: Archive, path: string): Promise<string> {
  const bytes = await archive.read(path);
  return (await openTextFile({ filename: `${archive.filename}/${path}`, bytes })).text;
}

function resolve(from: string, href = ''): { path: string; anchor: string } {
  const [file = '', anchor = ''] = href.split('#').map(unescape);
  return { path: file ? posix.join(posix.dirname(from), file).normalize() : from, anchor };
}

function depthOf(element: XmlElement, name: string): number {
  const outer = element.parent && 'name' in element.parent ? depthOf(element.parent, name) : 0;
  return outer + Number(hasName(element, name));
}

/** Reads EPUB 2's NCX or EPUB 3's navigation document. */
async function readNavigation(archive: Archive, path: string): Promise<NavigationEntry[]> {
  const root = parseXml(await textAt(archive, path));
  const contents = elements(root, 'nav').find(({ attribs }) =>
    attribs['epub:type']?.includes('toc'),
  );
  if (contents) {
    return elements(contents, 'a').map((link) => ({
      ...resolve(path, link.attribs.href),
      label: textIn(link),
      depth: depthOf(link, 'li'),
    }));
  }
  return elements(root, 'navPoint').map((point) => ({
    ...resolve(path, elements(point, 'content')[0]?.attribs.src),
    label: textIn(elements(point, 'text')[0]),
    depth: depthOf(point, 'navPoint'),
  }));
}

/** Fonts are often encrypted in a book that is free to read, so only the text counts. */
async function refuseDrm(archive: Archive): Promise<void> {
  if (!archive.has(ENCRYPTION)) return;
  const references = elements(parseXml(await textAt(archive, ENCRYPTION)), 'CipherReference');
  const isFont = ({ attribs }: XmlElement) =>
    /\.(?:[ot]tf|ttc|woff2?|dat)$|font/i.test(attribs.URI ?? '');
  const hasLicence = ['rights.xml', 'sinf.xml', 'license.lcpl'].some((name) =>
    archive.has(`META-INF/${name}`),
  );
  if (references.length > 0 ? !references.every(isFont) : hasLicence) {
    throw unsupported(
      archive.filename,
      'is locked with DRM, so its text cannot be read. Use a copy without DRM.',
    );
  }
}

export async function readPackage(archive: Archive): Promise<EpubPackage> {
  await refuseDrm(archive);
  const container = archive.has(CONTAINER) ? parseXml(await textAt(archive, CONTAINER)) : null;
  const path =
    (container && elements(container, 'rootfile')[0]?.attribs['full-path']) ??
    archive.names.find((name) => name.endsWith('.opf'));
  if (!path) throw damaged(archive.filename, 'it has no EPUB package file');

  const root = parseXml(await textAt(archive, path));
  const items = elements(root, 'item').map(({ attribs }) => attribs);
  const byId = new Map(items.map((item) => [item.id, item]));
  const contents = [
    items.find(({ properties }) => properties?.split(' ').includes('nav')),
    items.find((item) => item['media-type'] === 'application/x-dtbncx+xml'),
  ]
    .map((item) => item && resolve(path, item.href).path)
    .find((found) => found && archive.has(found));
  const pages = elements(root, 'itemref').flatMap(({ attribs: { idref, linear } }) => {
    const item = byId.get(idref);
    if (!item) throw damaged(archive.filename, `its page "${idref}" is not in its manifest`);
    if (item['media-type']?.startsWith('image/')) return [];
    return { path: resolve(path, item.href).path, isAside: linear === 'no' };
  });
  const pathsOf = (areAsides: boolean) => [
    ...new Set(pages.filter(({ isAside }) => isAside === areAsides).map((page) => page.path)),
  ];
  const hasOrder = pathsOf(false).length > 0;
  return {
    title: textIn(elements(root, 'title')[0]) || null,
    spine: pathsOf(!hasOrder),
    asides: hasOrder ? pathsOf(true) : [],
    navigation: contents ? await readNavigation(archive, contents) : [],
  };
}
