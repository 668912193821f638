import { DomUtils, parseDocument } from 'htmlparser2';
import { oneLine } from '../../domain/wording.js';

type XmlNode = ReturnType<typeof parseDocument>['children'][number];
export type XmlElement = ReturnType<typeof DomUtils.findAll>[number];

export function parseXml(xml: string): XmlNode {
  return parseDocument(xml, { xmlMode: true });
}

/** Descendants by local name, whatever prefix the file gave them. */
export function elements(root: XmlNode, name: string): XmlElement[] {
  return DomUtils.findAll((element) => hasName(element, name), [root]);
}

export function hasName(element: XmlElement, name: string): boolean {
  return element.name === name || element.name.endsWith(`:${name}`);
}

export function textIn(element: XmlElement | undefined): string {
  return element ? oneLine(DomUtils.textContent(element)) : '';
}
