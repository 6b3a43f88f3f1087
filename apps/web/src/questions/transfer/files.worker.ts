import { expose } from 'comlink'
import { files } from './files.ts'

expose(files)
