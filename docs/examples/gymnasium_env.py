"""A Gymnasium environment for games where a pile has at most one move, such as Tri Peaks and Golf."""

import gymnasium
import numpy as np

import cardcore


class PatienceEnv(gymnasium.Env):
    """An action is a pile. A pile is observed as its top card's rank (0 if hidden or empty) and its size."""

    def __init__(self, ruleset="tripeaks"):
        self.ruleset = cardcore.load_ruleset(ruleset)
        self.piles = list(cardcore.new_game(self.ruleset).view().piles)
        self.action_space = gymnasium.spaces.Discrete(len(self.piles))
        self.observation_space = gymnasium.spaces.Box(0, len(self.ruleset.layout.deck), (len(self.piles), 2), np.int16)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.game = cardcore.new_game(self.ruleset, deal=self.np_random.integers(1, 10**9))
        return self._observation(), {"action_mask": self.action_masks()}

    def step(self, action):
        before = self.game.score
        if move := self._moves().get(self.piles[action]):  # a masked action does nothing
            self.game.play(move)
        is_over = self.game.outcome is not None
        return self._observation(), self.game.score - before, is_over, False, {"action_mask": self.action_masks()}

    def action_masks(self):
        moves = self._moves()
        return np.array([pile in moves for pile in self.piles], np.int8)

    def _moves(self):
        return {pile: move for move in self.game.legal_moves() for pile in move.handles}

    def _observation(self):
        piles = [pile.cards for pile in self.game.view().piles.values()]
        return np.array([(cards[-1].rank if cards and cards[-1] else 0, len(cards)) for cards in piles], np.int16)


if __name__ == "__main__":
    env, is_over = PatienceEnv(), False
    _, info = env.reset(seed=1)
    while not is_over:
        _, _, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
    print(env.game.outcome, env.game.score)
