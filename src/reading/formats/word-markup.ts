import { DomUtils } from 'htmlparser2';
import { elements, parseXml, type XmlElement } from './xml.js';

const MISREAD = /:(?:vanish|fldSimple|cr|dropCap)\b/;

const isOn = ({ attribs }: XmlElement) => !/^(?:0|false|off)$/.test(attribs['w:val'] ?? '');
const outerOf = ({ parent }: XmlElement) => parent?.parent as XmlElement | undefined;

/** Word sets a dropped capital as a paragraph of its own, before the one that it opens. */
function joinCapital(paragraph: XmlElement): void {
  const next = DomUtils.nextElementSibling(paragraph);
  const first = next?.children.find((child) => 'name' in child && child.name !== 'w:pPr');
  if (!first) return;
  for (const run of elements(paragraph, 'r')) DomUtils.prepend(first, run);
  DomUtils.removeElement(paragraph);
}

/** Rewrites what mammoth would drop or misread, so that it gives the text as Word shows it. */
export function asShown(xml: string): string {
  if (!MISREAD.test(xml)) return xml;
  const root = parseXml(xml);
  for (const run of elements(root, 'vanish').filter(isOn).map(outerOf))
    if (run?.name === 'w:r') DomUtils.removeElement(run);
  for (const field of elements(root, 'fldSimple')) field.name = 'w:smartTag';
  for (const lineBreak of elements(root, 'cr')) lineBreak.name = 'w:br';
  for (const frame of elements(root, 'framePr'))
    if (/^(?:drop|margin)$/.test(frame.attribs['w:dropCap'] ?? '')) joinCapital(outerOf(frame)!);
  return DomUtils.getOuterHTML(root, { xmlMode: true });
}
