import { expect, test } from 'vitest'
import { choice, found, listed, notesOf, typed } from './test-kit.ts'

const BOTH = ['True', 'False']

test.each([
  ['Ice is cold. {T}', choice('Ice is cold.', BOTH, 'True')],
  [
    '::Ice:: Ice is hot.{false#No#Yes####It is not.}',
    { ...choice('Ice is hot.', BOTH, 'False'), explanation: 'It is not.' },
  ],
  ['Pet?\n{\n\t=cat # Yes\n\t// unsure\n\t~dog # No\n}', choice('Pet?', ['cat', 'dog'], 'cat')],
  ['Colour? {=grey =gray =%50%silver}', typed('Colour?', 'grey', 'gray')],
  ['Capital? {Paris}', typed('Capital?', 'Paris')],
  ['The {~dog =cat} purrs.', choice('The _____ purrs.', ['dog', 'cat'], 'cat')],
  ['It is a {=cat}.', typed('It is a _____.', 'cat')],
  ['Pick: 1 + 1 = ? {=12:30 ~a -> b}', choice('Pick: 1 + 1 = ?', ['12:30', 'a -> b'], '12:30')],
  [
    'Signs \\{\\}\\n\\\\ {=\\= ~\\~ ~\\#1 ~50%}',
    choice('Signs {}\n\\', ['=', '~', '#1', '50%'], '='),
  ],
  ['Two? {~%50%a ~%50%b ~%-100%c}', choice('Two?', ['a', 'b', 'c'], 'a', 'b')],
  ['Year? {#1822}', typed('Year?', '1822')],
  ['Year? {#1822:0#Well done}', typed('Year?', '1822')],
  [
    'Pi? {#3.14 : 0.005 ####About.}',
    { ...typed('Pi?', '3.14'), tolerance: 0.005, explanation: 'About.' },
  ],
  ['Pi? {#3.141..3.142}', { ...typed('Pi?', '3.1415'), tolerance: 0.0005 }],
  ['Tiny? {#-0.0000001}', typed('Tiny?', '-0.0000001')],
  ['Year? {#\n=1822:1#Yes\n=%50%1822:5#Near\n~#No\n}', { ...typed('Year?', '1822'), tolerance: 1 }],
  [
    '::T::[html]<p>Is 10<sup>2</sup> &lt; 5?</p><p>Say.</p>{~<b>Yes</b> =No&nbsp;}',
    choice('Is 10² < 5?\nSay.', ['Yes', 'No'], 'No'),
  ],
  ['What does <b> do? {=bold}', typed('What does <b> do?', 'bold')],
  ['Times? {=2\\*3} // easy', typed('Times?', '2*3')],
])('%j', async (file, question) => {
  expect(await listed(`$CATEGORY: top/Week 3\n\n${file}`)).toEqual([question])
})

test('what cannot be played is listed with its line, and the rest is offered', async () => {
  const file = [
    'Match. {=cat -> chat =dog -> chien}',
    '// essay\nDiscuss. {}',
    '[html]<img src\\="@@PLUGINFILE@@/a.png"> What? {=cat}',
    'Just a description.',
    'A {=b} and {=c}',
    'Any? {=ca*}',
    'Near? {#=1:1 =5:2}',
    'Number? {#one}',
    'None? {~a ~b}',
    'Fine? {=yes}',
  ].join('\n\n')
  expect(await listed(file)).toEqual([
    '1: matching-question',
    '4: essay-question',
    '6: needs-picture',
    '8: gift-no-answers',
    '10: several-gaps',
    '12: wildcard-answer',
    '14: tolerances-differ',
    '16: gift-not-understood',
    '18: no-right-answer',
    typed('Fine?', 'yes'),
  ])
  expect((await found(file)).entries[2].question).toEqual(typed('What?', 'cat'))
})

test('questions with no blank line between them are told apart', async () => {
  expect(await listed('One? {=1}\n::Two:: Two? {\n=2\n}\nThree? {=3}')).toEqual([
    typed('One?', '1'),
    typed('Two?', '2'),
    typed('Three?', '3'),
  ])
})

test('what a game has no place for is noted, once', async () => {
  const file = 'A? {=a#Good ~b}\n\nB? {=a#Good ~%50%b}\n\nC? {~%50%a ~%50%b}'
  expect(await notesOf(file)).toEqual(['feedback-not-read', 'part-marks', 'any-one-right'])
})
