export interface Hub {
  readonly url: string;
  /** A download fails after this long without a byte. */
  readonly stallMs: number;
}

/** The model process's one argument. */
export interface ModelSource {
  readonly model: string;
  readonly folder: string;
  /** Absent when the folder is the user's, which is only ever read. */
  readonly hub?: Hub;
}

export interface DownloadProgress {
  readonly loadedBytes: number;
  readonly totalBytes: number;
}

/** The model process answers each list of texts in turn, and nothing more after a failure. */
export type ModelMessage =
  | { readonly kind: 'download'; readonly progress: DownloadProgress }
  | { readonly kind: 'vectors'; readonly vectors: Float32Array[] }
  | { readonly kind: 'failure'; readonly message: string };
