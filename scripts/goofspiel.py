"""Prints how many random games of Goofspiel, 4 players and 7 cards, OpenSpiel plays in a second."""

import time

import pyspiel

ROLLOUTS = 400_000

game = pyspiel.load_game("goofspiel(players=4,num_cards=7)")
# The evaluator plays its rollouts in C++, and takes only games in which players move in turn.
game = pyspiel.convert_to_turn_based(game)
search = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1), 2.0, 1, 1000, False, 1, False)
state = game.new_initial_state()
state.apply_action(state.legal_actions()[0])
start = time.perf_counter()
search.mcts_search(state)
print(round(ROLLOUTS / (time.perf_counter() - start)))
