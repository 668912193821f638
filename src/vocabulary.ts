export {
  getAttitudeProximityNumbers,
  getAttitudeProximityWords,
  getValidWords,
  isValidAttitudeProximity,
  isValidWords,
  type RelationshipType,
  WORD_MAPPINGS,
} from './domain/vocabulary.js';
