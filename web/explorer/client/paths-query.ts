export { connectionOf } from '../scene/scene.ts';
