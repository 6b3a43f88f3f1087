import { type Say, sayFrom } from './sentence.ts'

/**
 * The English of every fault and note, by reason. The catalogue in `@ladders/text` has the same for
 * translators, and its tests hold the two equal.
 */
export const SENTENCES = {
  'newer-version': 'The file is in format version {version}; this release reads up to {newest}.',
  'size-assumed': 'No size is given, so the board has {size} squares.',
  'setting-preferred': 'The {setting} {stated} was used, and not {implied} from line {line}.',
  'setting-replaced': "The file's setting for {setting}, {stated}, was replaced by {supplied}.",
  'subject-file-setting': 'The {setting}',
  'title-taken': "{text} was taken as the board's name.",
  'heading-passed-over': '{text} was passed over as a heading.',
  'rows-do-not-fit': "{rows} rows do not fit the board's size and columns.",
  'unknown-chains': 'The setting for chains must be forbid, follow or one hop, but is {text}.',
  'too-many-notes': 'Too much of the file is not about a board.',
  'setting-repeated': 'The {setting} is given again, after line {line}.',
  'rules-repeated': 'The rules are given twice.',
  'thousands-or-decimal':
    '{subject} {text} could be thousands or a decimal; write it with no comma or point.',
  'not-a-whole-number': '{subject} must be a whole number, but is {text}.',
  'snake-goes-up': 'The snake from {from} to {to} goes up, but a snake goes down.',
  'ladder-goes-down': 'The ladder from {from} to {to} goes down, but a ladder goes up.',
  'unknown-look': 'A look must be "portal", but is {text}.',
  'effect-takes-one-square': 'The effect {text} takes one square and no more.',
  'subject-effect-square': "An effect's square",
  'unknown-kind': '{text} is not a snake, a ladder, a portal or an effect such as "skip turn".',
  'listed-among-others': 'A {kind} is listed among the {listed}s.',
  'top-and-bottom': 'A top and a bottom could be a snake or a ladder; say which.',
  'two-starts': 'The {kind} has two starts or two ends.',
  'no-start-or-end': 'The {kind} has no start or end.',
  'subject-start': 'The start of a {kind}',
  'subject-end': 'The end of a {kind}',
  'no-end': 'The {kind} from {from} has no end.',
  'no-start': 'The {kind} to {to} has no start.',
  'label-taken': 'Words after a jump, such as {text}, were taken as its label.',
  'read-as-rows': 'This was read as one row for each of {squares} squares.',
  'square-names-passed-over': 'The names of plain squares were passed over.',
  'numbered-from-zero': 'The squares run from 0 to {last}; number them from 1.',
  'row-missing': 'The file lists its squares one by one, but has no row for {square}.',
  'date-in-row':
    'This row holds a date, which is what spreadsheets make of "4-25". Put the two ends in two cells.',
  'several-sheets': 'Several sheets hold a board; choose among {sheets_list}.',
  'no-such-sheet': 'There is no filled sheet {sheet}; choose among {sheets_list}.',
  'sheets-not-read': 'Sheets that were not read: {sheets_list}.',
  'half-of-board':
    'The sheet {first} is half of the board: its rows start on line 2, and those of {second} on line {line}.',
  'source-code': '{text} is part of a program. Paste only its list or dictionary of jumps.',
  'no-board': 'No board was found: there is no jump and no size.',
  'rules-in-file': '{cause}',
  'count-differs': 'The count of {kind}s is {count}, but the list below has {listed}.',
  'read-as-counted':
    'This was read as a counted list: line {snakes} counts the snakes, and line {ladders} the ladders.',
  'jump-or-counts':
    '{text} could be a jump, or the counts of the lists below. Remove it, or write it with an arrow.',
  'number-after-list':
    '{number} follows the lists, with no names after it. If it is the size, put "size:" before it.',
  'players-passed-over': 'The count and names of the players were passed over.',
  'unknown-headings': 'The headings {text} are not known; call the columns From and To.',
  'line-not-understood': '{text} is not understood; write each jump like "4 -> 25".',
  'matrix-not-square':
    'A matrix must be square, but it has {rows} rows, and this one has {numbers} cells.',
  'read-as-matrix':
    'This was read as a {width} by {width} matrix: square 1 is at the bottom left, and the rows run back and forth.',
  'rules-file-empty': 'The rules file is empty.',
  'quote-not-closed': 'A quotation mark is not closed.',
  'jump-above-header': '{text} looks like a jump, but is above the header.',
  'column-without-heading': '{text} is in a column that has no heading.',
  'row-without-jump': '{text} holds no jump.',
  'column-not-read': 'Column {column} was not read.',
  'given-twice': '{text} is given twice.',
  'field-outside-board': 'The field {text} is outside the board.',
  'unknown-board-field':
    'The field {text} is unknown; use name, size, goal, columns, chains, jumps, snakes, ladders, effects or rules.',
  'unknown-jump-field':
    'The field {text} is unknown; use from, to, label or look, or square and effect.',
  'field-blank': '{text} is blank.',
  'bare-numbers': 'A list of bare numbers could mean several boards; write pairs such as [4, 25].',
  'not-a-jump': '{text} is not a jump.',
  'not-a-pair': 'A jump must be a pair, such as [4, 25].',
  'not-an-effect': 'An effect must be like {"square": 12, "effect": "skipTurn"}.',
  'field-repeated': '{text} repeats a field before it.',
  'not-a-single-value': '{text} must have a single value.',
  'file-too-large': 'The file is over {megabytes} MB.',
  'not-utf8':
    'The file is not UTF-8 text. Save it as "CSV UTF-8" or as UTF-8 text, or copy and paste what it holds.',
  'too-many-entries': 'The file holds far more entries than it has different squares.',
  'bad-syntax': 'The brackets, commas or quotes are not right: {detail}.',
  'workbook-too-large': 'The workbook is too large. Copy just the cells that are needed.',
  'formula-unsolved':
    'The formula in {cell} has no saved result. Open the workbook, and save it again.',
  'not-a-workbook':
    'The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or as "CSV UTF-8".',
} as const

export const sentence: Say<typeof SENTENCES> = sayFrom(SENTENCES)
