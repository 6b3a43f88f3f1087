import { randomUUID } from 'node:crypto'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { GAME_LIMITS, hasEnded, viewOf } from '@ladders/protocol'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { begin, follow, refusalOf, startTestCluster } from '../testing/index.ts'

const cluster = await startTestCluster({ pace: 0, clockSecondMs: 20 })
const { east, west } = cluster
const { prisma } = east.platform.database
afterAll(() => cluster.close())

const counting = (length) => Array.from({ length }, (_, at) => at + 1)
const riddles = counting(30).map((n) => ({
  text: `Riddle ${n}`,
  answers: [`hidden-${n}!`],
  explanation: `It is hidden-${n}!`,
}))
const solved = ({ text }) => `hidden-${text.split(' ')[1]}!`
const twos = { board: { size: 12, jumps: [] }, rules: { dice: { faces: [2] }, ask: 'rolls' } }

const author = await east.guest()
async function shared(questions = riddles) {
  const { sets } = author.http
  const set = await sets.save.mutate({ requestId: randomUUID(), name: 'Riddles', questions })
  return { ...set, source: { set: await sets.share.mutate({ id: set.id, shared: true }) } }
}
const { source: questions } = await shared()

async function withOpenQuestion(input) {
  const seated = await cluster.game({ ...twos, questions, ...input })
  const roll = { code: seated.code, index: 0 }
  const opened = await seated.ana.ws.games.roll.mutate(roll)
  await seated.bo.game.until(({ openRoll }) => openRoll)
  return { ...seated, roll, opened }
}

/** Plays a person's seats to the end. Every third roll's answer is wrong. */
async function play({ ws, game }) {
  for (;;) {
    const { code, status, state, openRoll } = await game.until(
      (view) => hasEnded(view.status) || view.seats[view.state.seat].mine,
    )
    if (hasEnded(status)) return game.view
    const roll = { code, index: state.rolls }
    const given =
      openRoll?.question && (roll.index % 3 === 2 ? 'no idea' : solved(openRoll.question))
    const { version } = await (given
      ? ws.games.answer.mutate({ ...roll, given })
      : openRoll
        ? ws.games.choose.mutate({ ...roll, step: state.decision.options[0].step })
        : ws.games.roll.mutate(roll))
    await game.until((view) => view.version >= version)
  }
}

async function alone(input, user) {
  const guest = user ?? (await east.guest())
  const seats = [{ name: 'Red' }, { name: 'Blue' }]
  const request = { requestId: randomUUID(), seats, ...twos, questions, start: true, ...input }
  const { code } = await guest.ws.games.create.mutate(request)
  const player = { ...guest, game: await follow(guest, code) }
  await begin(player)
  return { ...player, code }
}

test('a game of rolls, choices and answers is stored, read, resumed and verified', async () => {
  const rules = { dice: { count: 2, sides: 6 }, choose: 'die', finish: 'pass', ask: 'rolls' }
  const { code, ana, bo } = await cluster.game({ board: { size: 30, jumps: [] }, rules, questions })
  const [end] = await Promise.all([play(ana), play(bo)])
  expect(ana.game.versions).toEqual(counting(end.version))
  expect(end.questions).toEqual({ name: 'Riddles', count: 30 })
  for (const { index, right, question, marking, answeredBy, from, to } of end.turns) {
    const answer = solved(question)
    expect([right, to > from, answeredBy]).toEqual([index % 3 !== 2, right, 'player'])
    const given = right ? answer : 'no idea'
    expect(marking).toEqual({ right, given, answer, explanation: `It is ${answer}` })
  }
  expect(viewOf(await ana.http.games.get.query({ code }))).toEqual(end)
  expect((await follow(ana, code)).view).toEqual(end)
  expect(await prisma.gameSetup.findFirst({ where: { game: { code } } })).toMatchObject({
    format: 3,
  })

  const exported = await bo.http.games.export.query({ code })
  const decided = ({ turns }) =>
    turns.map(({ step, right, answeredBy }) => [step, right, answeredBy])
  expect(decided(unwrap(verifyGame(exported)).file)).toEqual(decided(end))
  expect(JSON.stringify(exported)).not.toMatch(/Riddle|hidden|no idea/)
  const forged = exported.turns.map((turn) => ({ ...turn, right: true }))
  expect(verifyGame({ ...exported, turns: forged }).error).toMatchObject({
    subject: 'move',
    index: 2,
  })
})

test('until a question is answered, nothing that anyone can fetch holds its answer', async () => {
  const { code, ana, bo, roll, opened } = await withOpenQuestion()
  const [onlooker, admin] = [await west.guest(), await east.admin()]
  const watched = await follow(onlooker, code)
  const { questionsKey } = await prisma.game.findUnique({ where: { code } })

  /** Calls every procedure that takes a code. A refusal is searched as a reply is. */
  async function everything() {
    const told = [opened]
    const requests = {
      get: {},
      export: {},
      estimate: {},
      roll,
      choose: { ...roll, step: 2 },
      answer: { ...roll, given: ' ' },
      configure: {},
      start: {},
      resume: {},
      skipToEnd: {},
      join: { name: 'Cy' },
      addBot: { requestId: randomUUID() },
      offerSeat: { seatId: 0, reuse: true },
      rematch: {},
    }
    for (const { http } of [onlooker, bo, ana]) {
      for (const [name, input] of Object.entries(requests)) {
        const method = name === 'get' || name === 'export' ? 'query' : 'mutate'
        told.push(await http.games[name][method]({ code, ...input }).catch(({ data }) => data))
      }
      told.push(await http.games.mine.query())
    }
    told.push(await admin.http.admin.games.evidence.query({ code }))
    told.push(
      (await follow(onlooker, code)).events,
      watched.events,
      ana.game.events,
      bo.game.events,
    )
    return JSON.stringify(told)
  }

  const leak = new RegExp(`hidden-|${questionsKey}|${questions.set}`)
  const whileOpen = await everything()
  expect(whileOpen).toContain(opened.question.text)
  expect(whileOpen).not.toContain('invalid-input')
  expect(whileOpen).not.toMatch(leak)
  const sameAgain = {
    requestId: randomUUID(),
    seats: [{ name: 'Bo' }],
    ...twos,
    questions: { game: code },
  }
  expect((await refusalOf(bo.ws.games.create.mutate(sameAgain))).code).toBe('game-not-over')

  await east.services.games.stop(code)
  const afterwards = await everything()
  expect(afterwards).toContain('ladders-game')
  expect(afterwards).not.toMatch(leak)
})

test('the question is the same for everyone, and of two answers the first stands', async () => {
  const { code, ana, bo, roll, opened } = await withOpenQuestion()
  expect(opened).toMatchObject({
    type: 'decision',
    kind: 'ask',
    question: { text: expect.stringMatching(/^Riddle/) },
  })
  expect({ type: 'decision', ...bo.game.view.openRoll }).toEqual(opened)
  const tabs = [ana.ws, west.connect(ana).http]
  expect(await tabs[1].games.roll.mutate(roll)).toEqual(opened)
  const texts = ['guess', solved(opened.question)]
  const replies = await Promise.all(
    counting(10).map((n) => tabs[n % 2].games.answer.mutate({ ...roll, given: texts[n % 2] })),
  )
  for (const reply of replies) expect(reply).toEqual(replies[0])
  expect(await ana.ws.games.roll.mutate(roll)).toEqual(replies[0])
  expect(await prisma.answer.findMany({ where: { game: { code } } })).toMatchObject([
    { version: replies[0].version, seat: 0, given: replies[0].marking.given },
  ])
  const stolen = bo.ws.games.answer.mutate({ ...roll, given: 'x' })
  expect((await refusalOf(stolen)).code).toBe('not-your-turn')
})

test('options are shown in one order throughout, and only they can be picked', async () => {
  const options = ['right', 'b', 'c', 'd', 'e', 'f']
  const { source } = await shared([{ text: 'Pick', options, answers: ['right'] }])
  const { code, ana, roll, opened } = await withOpenQuestion({ questions: source })
  expect(await refusalOf(ana.ws.games.answer.mutate({ ...roll, given: 'g' }))).toMatchObject({
    code: 'invalid-answer',
    message: expect.stringContaining('options'),
  })
  await ana.ws.games.answer.mutate({ ...roll, given: 'c' })
  const [turn] = (await ana.ws.games.get.query({ code })).turns
  expect(turn.question).toEqual(opened.question)
  expect(turn.marking).toEqual({ right: false, given: 'c', answer: 'right' })
})

test('a question that outlasts the clock is wrong, and a late answer is told so', async () => {
  const { code, ana, bo, roll, opened } = await withOpenQuestion()
  await ana.ws.games.configure.mutate({ code, options: { clockSeconds: 5 } })
  await bo.game.until(({ turns }) => turns[0])
  await east.services.games.stop(code)
  const late = await ana.ws.games.answer.mutate({ ...roll, given: solved(opened.question) })
  expect(late).toMatchObject({ right: false, answeredBy: 'clock', marking: { given: null } })
})

test('bots and those who have left are answered for without a question', async () => {
  const rules = { dice: { count: 2, sides: 3 }, choose: 'die', finish: 'pass', ask: 'rolls' }
  const seats = [{ name: 'Ana' }, { bot: true, level: 'perfect' }]
  const { turns } = await play(await alone({ seats, rules, options: { botAccuracy: 1 } }))
  for (const turn of turns.filter(({ seat }) => seat === 1)) {
    expect([turn.right, turn.answeredBy, turn.question]).toEqual([true, 'bot', undefined])
  }

  const { code, ana, bo } = await withOpenQuestion()
  await ana.ws.games.leave.mutate({ code })
  const end = await play(bo)
  const [first, ...later] = end.turns.filter(({ seat }) => seat === 0)
  expect(first).toMatchObject({ right: false, answeredBy: 'clock', marking: { given: null } })
  expect(later.map(({ answeredBy, marking }) => marking ?? answeredBy)).toEqual(
    later.map(() => 'clock'),
  )
})

test('a lobby asks sums until its host chooses, and keeps the choice while it asks nothing', async () => {
  const { code, ana, bo } = await cluster.lobby({ rules: { ask: 'jumps' } })
  const configure = (input) => ana.ws.games.configure.mutate({ code, ...input })
  const { settingsKey: seen } = bo.game.view
  expect(bo.game.view.questions.arithmetic).toEqual({ kind: 'sums', within: 20 })
  await configure({ questions })
  await bo.game.until((view) => view.questions.name === 'Riddles')
  expect((await refusalOf(ana.ws.games.start.mutate({ code, seen }))).code).toBe('settings-changed')
  expect((await configure({ rules: {} })).questions).toBeNull()
  expect((await refusalOf(configure({ questions }))).code).toBe('questions-not-asked')
  expect((await configure({ rules: { ask: 'rolls' } })).questions.name).toBe('Riddles')
  const { id } = await shared()
  expect((await refusalOf(configure({ questions: { set: id } }))).code).toBe('set-not-found')

  const estimate = (rules) => bo.ws.games.estimate.mutate({ code, rules })
  const [plain, jumps, rolls] = await Promise.all([{}, { ask: 'jumps' }, undefined].map(estimate))
  expect(plain).toEqual({ minutes: expect.any(Number) })
  expect(jumps.questions).toBeLessThan(rolls.questions / 3)
  expect(rolls.minutes).toBeGreaterThan(3 * plain.minutes)
})

test('a game keeps its questions when their set goes, and so do the games that follow it', async () => {
  const { id, name, revision, source } = await shared(riddles.slice(0, 5))
  const player = await alone({ questions: source })
  const other = [{ text: 'Other', answers: ['x'] }]
  await author.http.sets.update.mutate({ id, name, revision, questions: other })
  await author.http.sets.delete.mutate({ id })
  const { code, questions: first } = await play(player)
  const rematch = await player.ws.games.rematch.mutate({ code })
  expect(rematch).toMatchObject({ status: 'starting', questions: first })
  const again = await alone({ questions: { game: code } }, player)
  expect((await play(again)).turns[0].question.text).toMatch(/^Riddle [1-5]$/)
  expect((await refusalOf(alone({ questions: { game: code } }))).code).toBe('not-seated')
})

test('abusive text is shown to nobody, and the rest goes with whoever typed it', async () => {
  const { code, ana, bo, roll } = await withOpenQuestion()
  await ana.ws.games.answer.mutate({ ...roll, given: 'I am Ana Smith' })
  const cy = await east.guest()
  const { token } = await ana.ws.games.offerSeat.mutate({ code, seatId: 0 })
  await cy.ws.games.claimSeat.mutate({ code, token })
  for (const [at, given] of ['fuck off', 'from Cy', 'from Bo'].entries()) {
    const { games } = (at % 2 ? cy : bo).ws
    await games.roll.mutate({ code, index: at + 1 })
    await games.answer.mutate({ code, index: at + 1, given })
  }
  // Only these four rolls: the server plays on for a seat whose holder is erased.
  const shown = async () =>
    (await bo.ws.games.get.query({ code })).turns.slice(0, 4).map((t) => t.marking.given)
  expect(await shown()).toEqual(['I am Ana Smith', null, 'from Cy', 'from Bo'])
  expect(JSON.stringify(bo.game.events)).not.toContain('fuck')
  await east.services.games.erase(ana.id)
  expect(await shown()).toEqual([null, null, 'from Cy', 'from Bo'])
  await east.services.games.erase(cy.id)
  expect(await shown()).toEqual([null, null, null, 'from Bo'])
})

test('a reply holds the latest markings, up to a bound on its bytes', async () => {
  const { markingBytes } = GAME_LIMITS
  onTestFinished(() => void Object.assign(GAME_LIMITS, { markingBytes }))
  GAME_LIMITS.markingBytes = 400
  const player = await alone()
  const { code, state, turns } = await play(player)
  const views = [
    viewOf(await player.ws.games.get.query({ code })),
    (await follow(player, code)).view,
  ]
  for (const view of views) {
    expect(view.state).toEqual(state)
    expect(view.turns.filter(({ marking }) => marking)).toEqual(turns.slice(-3))
  }
})
