import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readBoard } from '../index.ts'
import { effectOf, headingOf, kindOf, settingOf } from '../words.ts'
import { LANGUAGES } from './index.ts'

const JUMPS = [
  { from: 3, to: 22 },
  { from: 17, to: 4 },
]

function read(file) {
  const result = readBoard(file)
  return result.ok ? result.value.board.toJSON() : result.error.faults.map(({ reason }) => reason)
}

test.each([
  'Jenis;Dari;Ke\nUlar;17;4\nTangga;3;22',
  'No,Kotak Tujuan,Kotak Awal,Ular/Tangga\n1,4,17,ular\n2,22,3,TANGGA',
  'Kepala ular\tEkor ular\tKaki tangga\tPuncak tangga\n17\t4\t3\t22',
  'Ular\nDari;Ke\n17;4\nTangga\n3;22',
  'Ular:\n17 ke 4\nTangga: 3-22',
  'ular dari kotak 17 turun ke kotak 4\ntangga 3 naik ke 22',
  'Tipo;Desde;Hasta\nSerpiente;17,0;4\nEscalera;3;22,00',
  'De,A\n17,4\n3,22',
  'Casilla de destino,Casilla inicial,Tipo\n4,17,víbora\n22,3,escalera',
  'Cabeza de la serpiente;Cola de la serpiente;Pie de escalera;Cima de escalera\n17;4;3;22',
  'De la casilla|A la casilla\n17|4\n3|22',
  'vibora del 17 al 4\nescalera de la casilla 3 a la 22',
  '17 a 4 y 3 a 22',
  '{"serpientes": [{"de": 17, "a": 4}], "escaleras": {"3": 22}}',
  'प्रकार,से,तक\nसाँप,१७,४\nसीढ़ी,३,२२',
  'प्रकार,अन्त,आरम्भ\nसांप,4,17\nसीढी,22,3',
  'साँप का मुँह,सांप की पूंछ,सी\u095dी की शुरुआत,सीढ़ी का अंत\n17,4,3,22',
  'साँप १७ से ४ तक\nसीढ़ियाँ:\n3 से 22',
  'النوع،من،إلى\nثعبان،١٧،٤\nسلم،٣،٢٢',
  '\u200fنوع؛الى؛مِنْ\u200f\nالأفعى؛\u200f٤؛\u202b١٧\u202c\nسُلَّـم؛٢٢٫٠؛۳\n\u200f؛؛',
  'مربع البدايه,مربع النهاية,النوع\n17,4,افعي\n3,22,السلم',
  'رأس الثعبان;ذيل الثعبان;أسفل السلم;أعلى السلم\n17;4;3;22',
  'ثعبان من ١٧ إلى ٤\nسلم من المربع 3 الى المربع 22',
  'الثعابين:\n17 ← 4\nالسلالم:\n3 ← 22',
  '١٧،٤\n٣؛٢٢',
  '{"١٧": "٤", "३": 22}',
])('%j', (file) => {
  expect(read(file).jumps ?? read(file)).toEqual(JUMPS)
})

test.each([
  'Nama;Desa ٢\nUkuran;30\nJenis;Dari;Ke\nLewat giliran;12;\nUlar;17;4',
  'Desa ٢\nKotak: 30\nkotak 12 lewat giliran\nkotak 17 ke kotak 4',
  'Desa ٢\n30 खाने\n12 पर बारी छोड़ें\n17-4',
  'Desa ٢\n30 casillas\npierde un turno: 12\n17 a 4',
  'नाम: Desa ٢\nआकार: ३०\nबारी छोड़ें: १२\n17-4',
  'الاسم: Desa ٢\nالحجم: ٣٠ مربع\nتخطي الدور: ١٢\n17-4',
])('settings and effects in %j', (file) => {
  expect(read(file)).toMatchObject({
    name: 'Desa ٢',
    size: 30,
    effects: [{ square: 12, effect: 'skipTurn' }],
    jumps: [JUMPS[1]],
  })
})

test.each([
  ['Jenis;Dari;Ke\nUlar;4;17', 'snake-goes-up'],
  ['Jenis;Dari;Ke\nUlar;;\nTangga;3;22', 'no-start-or-end'],
  ['Dari;Ke;\n4;17;ular', 'snake-goes-up'],
  ['सीढ़ी १७ से ४', 'ladder-goes-down'],
  ['أين،أيان\n١٧،٤', 'unknown-headings'],
  ['١٧،٤\nمن،إلى\n٣،٢٢', 'jump-above-header'],
])('%j is refused', (file, reason) => expect(read(file)).toEqual([reason]))

test('a label after typed digits of another script is kept', () => {
  expect(read('٤ -> ١٤ صدق، أمانة').jumps).toEqual([{ from: 4, to: 14, label: 'صدق، أمانة' }])
})

test('words that happen to be headings elsewhere change nothing', () => {
  expect(read('From,To,A\n17,4,x\n3,22,y').jumps).toEqual(JUMPS)
  expect(read('De Madrid a Lima\n17 4\n3 22')).toMatchObject({
    name: 'De Madrid a Lima',
    jumps: JUMPS,
  })
  expect(read('Ular Tangga\n4 ← 17\n22 ← 3')).toMatchObject({ name: 'Ular Tangga', jumps: JUMPS })
})

test.each(Object.entries(LANGUAGES))(
  'no word of %s is taken by another meaning',
  (_, { board }) => {
    const check = (meaningOf, ...entries) => {
      for (const entry of entries) {
        for (const word of board[entry].split(', ')) expect(meaningOf(word), word).toBe(entry)
      }
    }
    check(kindOf, 'snake', 'ladder', 'portal', 'jump')
    check((word) => `${kindOf(word)}s`, 'snakes', 'ladders')
    check(
      (word) => headingOf(word).role,
      'from',
      'to',
      'head',
      'tail',
      'top',
      'bottom',
      'type',
      'label',
    )
    check(settingOf, 'name', 'size', 'goal', 'columns', 'rows')
    check(effectOf, 'skipTurn', 'rollAgain')
  },
)

test('every word for a kind, a start and an end is read in any order and spelling', () => {
  const spellings = [
    (text) => text.normalize('NFD'),
    (text) => text.toUpperCase(),
    (text) => `\u200f${text}\u200e `,
    (text) => text.replace(/[أإ]/g, 'ا').replace(/ة/g, 'ه').replace(/ى/g, 'ي'),
    (text) => text.replace(/[ب-ي](?=[ب-ي]$)/, '$&َـ'),
    (text) =>
      text
        .normalize('NFD')
        .replace(/[\u0301\u093c]/g, '')
        .replace(/\u0901/g, '\u0902'),
  ]
  const holds = ({ board }, picks, respell, order, delimiter, numberingSystem) => {
    const word = (entry, at) => {
      // A lone "A" is an end only beside its start.
      const words = board[entry].split(', ').filter((each) => !/^al?$/.test(each))
      return respell(words[picks[at] % words.length])
    }
    const number = (value) => value.toLocaleString('en', { numberingSystem })
    const rows = [
      ['type', 'from', 'to'].map(word),
      [word('snake', 3), number(17), number(4)],
      [word('ladder', 4), number(3), number(22)],
    ]
    const file = rows.map((row) => order.map((at) => row[at]).join(delimiter)).join('\n')
    expect(read(file).jumps, file).toEqual(JUMPS)
  }
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(LANGUAGES)),
      fc.array(fc.nat(20), { minLength: 5, maxLength: 5 }),
      fc.constantFrom(...spellings),
      fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      fc.constantFrom(...',;\t،؛'),
      fc.constantFrom('latn', 'arab', 'arabext', 'deva'),
      holds,
    ),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  )
}, 600_000)
