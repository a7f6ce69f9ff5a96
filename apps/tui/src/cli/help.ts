export const DEFAULT_PORT = 6363;

export const HELP = `Poker Dice: a game of five dice, with an exact coach.

Usage
  poker-dice [FILE | LINK | --seed TEXT | --daily | --own-dice] [--plain]
  poker-dice train [--plain]
  poker-dice web [--port N] [--host [ADDRESS]] [--no-open]
  poker-dice hint DICE... [--rolls-left 0|1|2] [--used ID,ID] [--singles N] [--json]
  poker-dice review [FILE] [--json]
  poker-dice playbook [--json]
  poker-dice history [--json]
  poker-dice measure FILE [--games N] [--json]
  poker-dice export FILE [--force]
  poker-dice import FILE
  poker-dice --help | --version

Play. With no FILE or seed, your unfinished game goes on, or today's begins.
  FILE             Open a saved .dice game
  LINK             Open a link that a friend has shared. Put it in quotes
  --seed TEXT      Play the dice that this text deals
  --daily          Play today's dice
  --own-dice       Keep the score of a game with real dice
  --plain          Play line by line, for screen readers and scripts

train: start in Train, with puzzles from your own mistakes.

web: serve the web app on 127.0.0.1, and open it.
  --port N         Default ${DEFAULT_PORT}. A browser keeps separate games for each port
  --host [ADDRESS] Serve it to your network too, to try it on a phone
  --no-open        Only print the address

hint: rank the options for a hand of real dice.
  --rolls-left N   Default 2
  --used ID,ID     The categories already taken, such as ones,full-house
  --singles N      The Singles total so far. Needed if --used names a Single

review: split a game's score into luck and skill. FILE may be -.
With no FILE, it is your last finished game.

playbook: print the rules of thumb, with what each costs you a game.

history: list your games, with your level and streak.

measure: rate the bot that a JavaScript file exports.
  --games N        Default 1000
  --json           For hint, review, playbook, history and measure: print JSON

export: write everything stored to one backup file. FILE may be -.
  --force          Replace FILE even if it holds something that is not stored here
import: merge a backup in, removing nothing. FILE may be -.

Examples
  poker-dice --seed walnut
  poker-dice hint 1 1 6 6 6
  poker-dice hint 23446 --rolls-left 1 --used fours,chance --singles 12
  poker-dice review friday.dice
  poker-dice export backup.json

Games are kept in your data folder, or in POKER_DICE_HOME if that is set.
`;
