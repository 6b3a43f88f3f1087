export {
  CrowdIcon,
  CrowdLayer,
  type CrowdLayerProps,
  type CrowdToken,
  CrowdView,
  type CrowdViewProps,
} from './crowd-view.tsx'
