import { expect, test } from 'vitest'
import { kindOf } from '../questions/headings.ts'
import {
  choice,
  found,
  listed,
  notesOf,
  refusalOf,
  typed,
  workbookOf,
} from '../questions/test-kit.ts'
import { inEnglish } from '../questions/words.ts'
import { LANGUAGES } from './index.ts'

const PET = choice('Pet?', ['cat', 'dog', 'fish'], 'dog')

test.each([
  'No;Soal;Pilihan A;Pilihan B;Pilihan C;Kunci Jawaban\n1;Pet?;cat;dog;fish;B',
  'Pertanyaan,Jawaban salah 1,Jawaban yang benar,Jawaban salah 2\nPet?,cat,dog,fish',
  'Soal,Pilihan jawaban,,,Kunci\nPet?,cat,dog,fish,Pilihan B',
  'N°;Texto de la pregunta;Opción 1;OPCION 2;opcio\u0301n 3;Respuesta correcta\n1;Pet?;cat;dog;fish;2',
  'Enunciado,Primera opción,Segunda opción,Tercera opción,Solución\nPet?,cat,dog,fish,Opción B',
  'क्र.सं.,प्रश्न,विकल्प (क),विकल्प (ख),विकल्प (ग),सही उत्तर\n१,Pet?,cat,dog,fish,(ख)',
  'सवाल,अ,ब,स,जवाब\nPet?,cat,dog,fish,ब',
  'प्रश्न,गलत उत्तर १,सही,\u095aलत उत्तर २\nPet?,cat,dog,fish',
  'م،السؤال،أ،ب،ج،الإجابة الصحيحة\n١،Pet?،cat،dog،fish،ب',
  '\u200fسؤال؛الخيار الأول؛الخيار الثانى؛الخيار الثالث؛الاجابه\n\u200f"Pet?"؛cat؛dog؛fish؛\u200f٢\n\u200f؛؛؛؛',
  'نص السُّؤَال,خيار ١,خيار ٢,خيار ٣,رقم الإجـــابة الصحيحة\nPet?,cat,dog,fish,٢',
  'السؤال,ا,ب,ت,الجواب\nPet?,cat,dog,fish,الخيار الثاني',
  workbookOf({
    Kuis: [
      ['Soal', 'A', 'B', 'C', 'Jawaban'],
      ['Pet?', 'cat', 'dog', 'fish', 'b'],
    ],
  }),
  'Pet?\na. cat\nb. dog\nc. fish\nKunci jawaban: B',
  'Pet?\nA) cat\nB) dog\nC) fish\nRESPUESTA CORRECTA: b',
  'Pet?\n(क) cat (ख) dog (ग) fish\nउत्तर- (ख) dog',
  'Pet?\nअ. cat\nब. dog\nस. fish\nउत्तरः ब',
  '\u200fPet?\n\u200fأ- cat\n\u200fب- dog\n\u200fجـ- fish\n\u200fالإجابة: ب',
])('%#: %j', async (file) => {
  expect(await listed(file)).toEqual([PET])
  expect(await notesOf(file)).toEqual([])
})

test.each(['A dan C', 'a y c', 'क और ग', 'أ و ج', 'أ، ج', '١؛٣'])('%s names two', async (cell) => {
  expect(await listed(`Q\tA\tB\tC\tKey\nPet?\tcat\tdog\tfish\t${cell}`)).toMatchObject([
    { answers: ['cat', 'fish'] },
  ])
})

test.each([
  'Soal;Jawaban;Toleransi;Pembahasan\nPi?;3,14;0,01;x',
  'السؤال؛الإجابة؛هامش الخطأ؛الشرح\nPi?؛3,14؛٠٫٠١؛x',
])('the other columns of %j', async (file) => {
  expect(await listed(file)).toEqual([
    { ...typed('Pi?', '3,14'), tolerance: 0.01, explanation: 'x' },
  ])
})

test.each([
  ['Soal;Jenis;Kunci', 'Benar/Salah', ['B', 'S'], ['Benar', 'Salah']],
  ['Soal;Jenis;Kunci', 'True/False', ['B', 'S'], ['Benar', 'Salah']],
  ['Soal;Jenis;Kunci', 'B-S', ['A', 'B'], ['Benar', 'Salah']],
  ['Pregunta;Tipo de pregunta;Respuesta', 'V/F', ['V', 'FALSE'], ['Verdadero', 'Falso']],
  ['प्रश्न;प्रकार;उत्तर', 'सत्य / असत्य', ['सत्य', 'गलत'], ['सही', 'ग़लत']],
  ['السؤال;نوع السؤال;الإجابة', 'صح او خطا', ['صحيح', 'خطا'], ['صح', 'خطأ']],
  ['Question;Type;Answer', 'True/False', ['VERDADERO', 'B'], ['True', 'False']],
])('true or false under %s, as %s', async (headings, type, given, options) => {
  const file = [headings, ...given.map((cell) => `Q;${type};${cell}`)].join('\n')
  expect(await listed(file)).toEqual(options.map((right) => choice('Q', options, right)))
})

test('GIFT offers true and false in the language asked for', async () => {
  expect(await listed('Q {F}', { language: 'es-MX' })).toEqual([
    choice('Q', ['Verdadero', 'Falso'], 'Falso'),
  ])
})

test.each([
  ['Soal;A;B;Kunci\nQ;Benar;Salah;B', 'right-ambiguous'],
  ['प्रश्न,१,२,उत्तर\nQ,२,१,१', 'right-ambiguous'],
  ['السؤال,أ,ب,الإجابة\nQ,x,y,١\nQ,x,y,٠', 'may-count-from-zero'],
  ['السؤال,الخيارات,الإجابة\nQ,أ) x ب) y,ب', 'options-not-read'],
  ['Pregunta,Respuesta,Imagen\nQ,x,a.png', 'needs-picture'],
  ['Soal,Jawaban,Bentuk soal\nQ,x,Uraian', 'essay-question'],
])('%j is left to the teacher', async (file, reason) => {
  expect((await listed(file))[0]).toBe(`2: ${reason}`)
})

test('ticks under "Benar" and "Salah" are not answers', async () => {
  expect(await refusalOf('Pernyataan;Benar;Salah\nEs itu dingin;x;')).toBe('no-answer-heading')
})

test('headings that are not known are never a flashcard in silence', async () => {
  expect(await listed('Frage\tAntwort\n1 + 1\t2\n2 + 2\t4')).toContain('1: may-be-headings')
  expect(await listed('Soal\tHasil\nAsh\tgrey')).toContain('1: may-be-headings')
  const { notes } = await found('Deutsch\tEnglisch\nHund\tdog')
  expect(notes[0].message).toContain('"Deutsch | Englisch"')
})

test.each(Object.entries(LANGUAGES))(
  'no word of %s is taken by another meaning',
  (_, { questions }) => {
    for (const [english, phrases] of Object.entries(questions.headings)) {
      for (const phrase of phrases.split(', ')) expect(inEnglish(phrase)[0], phrase).toBe(english)
    }
    for (const [kind, phrases] of Object.entries(questions.kinds)) {
      for (const phrase of phrases.split(', ')) expect(kindOf(phrase), phrase).toBe(kind)
    }
  },
)
