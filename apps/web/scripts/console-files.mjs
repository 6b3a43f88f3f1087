/** Where the list is left, under `_next`. */
export const CONSOLE_FILES = 'static/console-files.json'

/** A webpack plugin that lists the files that only the admin console can come to load. */
export function listConsoleFiles({ hooks, webpack }) {
  hooks.thisCompilation.tap(CONSOLE_FILES, (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT
    compilation.hooks.processAssets.tap({ name: CONSOLE_FILES, stage }, () => {
      const entries = [...compilation.entrypoints.values()]
      const ofConsole = entries.filter(({ name }) => name.startsWith('pages/admin'))
      const shared = filesOf(entries.filter((entry) => !ofConsole.includes(entry)))
      const own = filesOf(ofConsole).filter((file) => !shared.includes(file))
      compilation.emitAsset(CONSOLE_FILES, new webpack.sources.RawSource(JSON.stringify(own)))
    })
  })
}

/** With those of their lazy chunks and workers. */
function filesOf(entries) {
  const groups = new Set(entries)
  for (const group of groups) {
    // Every page counts as a child of the app's frame.
    const lazy = group.getChildren().filter((child) => !child.isInitial())
    for (const next of [...lazy, ...group.asyncEntrypointsIterable]) groups.add(next)
  }
  return [...groups].flatMap((group) => group.getFiles())
}
