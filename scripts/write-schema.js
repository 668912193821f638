import { writeFileSync } from 'node:fs';
import { printedSchema } from '../dist/api/schema.js';

writeFileSync(new URL('../schema.graphql', import.meta.url), printedSchema());
