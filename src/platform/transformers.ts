// The only file that imports @xenova/transformers. The build replaces its output with a bundle,
// so that users need not install the library's image dependencies. Only a child process may import
// it: the ONNX runtime cannot be loaded in a second worker thread, and aborts the whole process
// when a worker is ended during inference.
export {
  AutoTokenizer,
  BertTokenizer,
  env,
  FeatureExtractionPipeline,
  PreTrainedModel,
} from '@xenova/transformers';
