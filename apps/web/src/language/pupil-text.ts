import { englishPupil, type PupilText } from '@ladders/text/pupil'

/** What a pupil reads in a class race. It is apart from `text`, which every game loads. */
export const pupilText: PupilText = englishPupil
