import { FolderOpen } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { Button } from './button.tsx'

interface FileButtonProps {
  onFile: (file: File) => void
  children: ReactNode
}

/** Opens the browser's file chooser. The same file can be chosen again, as after mending it. */
export function FileButton({ onFile, children }: FileButtonProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={FolderOpen} onClick={() => chooser.current!.click()}>
        {children}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0])
          target.value = ''
        }}
      />
    </>
  )
}
