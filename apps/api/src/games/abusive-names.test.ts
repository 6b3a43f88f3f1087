import { expect, test } from 'vitest'
import { isAbusive } from './abusive-names.ts'

const REAL =
  `Dick, Fanny, Dickson, Hancock, Cummings, Cumming, Kshitij, Shital, Anal, Analise, Assia,
  Nazia, Titus, Phuc, Phúc, Bich, Ngọc Bích, Dikshit, Cassandra, Sexton, Nigel, Fukuda, Yamashita,
  Scunthorpe, Penistone, Van Dyke, Kike, Semen, Siriporn, Pornthip, Harshit, Akshit, Shitij, Anusha,
  Manal, Dildora, Abbos, Nigar, Nigora, Fu Wei, Fuk Wing, Cocker, Cockburn, Lipshitz, Matsushita,
  Takeshita, Shittu, Fagan, Wankhede, Analía, Assunta, Arsène, Sexto, Titti, Pissarro, Raper, Gaylord,
  Titi, Titik, Tities, Dicky, Siti, Shinta, Kunti, Cut Nyak, Faqih, Assyifa, Cokorda, Masturoh,
  Hardik, Dixit, Ashit, Ishita, Shitala, Anaal, Fagun, Sukhdeep, Butt, Pakhi, साँवरी, गौरव, Concha,
  Tito, Cuca, Negrete, Penélope, Iñaki, Assad, As-Siddiq, Anass, Annus, Fakhri, Nazih, عبد الله, فاطمة,
  Cuntz, Hooker, Montenegro, Ana 2, McCock, Георгий, Сук, محمد, 李小龍, श्रीकृष्ण, 🐍`.split(/,\s+/)

const ABUSIVE =
  `fuck, Fuck you, MOTHERFUCKER, f*ck, fuuuck, fvck, fück, ｆｕｃｋ, fu\u200bck, sh1t, $hit,
  Shithead, asshole, a55hole, dickhead, cunt, b1tch, n1gger, faggot, whore, slut99, BigPenis, wanker,
  twat!, retard, rapist, piss off`.split(/,\s+/)

test('real names pass', () => {
  expect(REAL.filter(isAbusive)).toEqual([])
})

test('plain abuse does not, however it is spelt', () => {
  expect(ABUSIVE.filter((name) => !isAbusive(name))).toEqual([])
})
