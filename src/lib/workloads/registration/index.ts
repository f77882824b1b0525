export { registration, type RegistrationSnapshot } from './align';
export type { RegistrationStep } from './look';
export { mutualInformation, type MutualInformationSnapshot } from './mutual-information';
export {
  registrationOptions,
  type Image,
  type ImagePair,
  type PublishedOptions,
  type RegistrationOptions,
} from './options';
export {
  apply,
  compose,
  cornerError,
  IDENTITY,
  information,
  invert,
  jointHistogram,
  type Matrix,
  type Raster,
} from './reference';
export { misalign, similarity, warp } from './warp';
export { checkPair } from './checks';
export { publishedSearch, type PublishedSnapshot } from './published';
export { shrink, toOriginal, type Level } from './pyramid';
export {
  BLENDINGS,
  FLOAT16_LIMIT,
  type Blending,
  type Rendering,
  type RenderJob,
} from './rendered-model';
export { openPipeline } from './rendered';
export { STAGES } from './stages';
