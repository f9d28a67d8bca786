"""A small game with a card table in it: walk through the tomb, and open its door by winning Scarab.

Arrow keys walk. Esc steps back from the lock.
"""

import pygame

import cardcore
from cardcore_pygame import TableWidget

TOMB = """\
####################
#....#.......#.....#
#.@..#..###..#.....#
#....#....#..#..$..#
#.......#.#..D.....#
#....#..#.#..#.....#
######..#....#######
#.......######.....#
#..................#
####################"""
TILE = 56
TABLE = pygame.Rect(80, 30, 960, 500)
COLORS = {"#": "#8a6a3c", ".": "#241a1e", "D": "#1c3a86", "$": "#f2c55c"}
STEPS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class Tomb:
    def __init__(self):
        self.tiles = {(x, y): tile for y, row in enumerate(TOMB.split()) for x, tile in enumerate(row)}
        self.hero = next(place for place, tile in self.tiles.items() if tile == "@")
        self.tiles[self.hero] = "."
        self.lock = None
        self.ended_for = 0
        self.news = "Find the blue door."
        self.font = pygame.font.Font(None, 30)

    def handle(self, event):
        if self.lock and self.lock.handle_event(event):
            return
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.lock = None
        elif event.type == pygame.KEYDOWN and event.key in STEPS and not self.lock:
            self.walk(*STEPS[event.key])

    def walk(self, dx, dy):
        ahead = self.hero[0] + dx, self.hero[1] + dy
        if self.tiles[ahead] == "D":
            self.try_the_lock(ahead)
        elif self.tiles[ahead] != "#":
            if self.tiles[ahead] == "$":
                self.news = "The treasure is yours."
            self.hero, self.tiles[ahead] = ahead, "."

    def try_the_lock(self, door):
        def hear(event):
            if isinstance(event, cardcore.Ended):
                self.tiles[door] = "." if event.outcome == "won" else "D"
                self.news = "The door grinds open." if event.outcome == "won" else "The lock holds. Try again."

        rules = cardcore.load_ruleset("scarab")
        game = cardcore.new_game(rules, deal=cardcore.winnable_deal(rules))
        game.listen(hear)
        self.lock, self.ended_for = TableWidget(game, undo=False, hints=False, pause=False, panel=False), 0
        self.news = "Clear the scarabs to open the door."

    def update(self, seconds):
        if self.lock:
            self.lock.update(seconds)
            self.ended_for += seconds if self.lock.game.outcome else 0
            if self.ended_for > 2:
                self.lock = None

    def draw(self, screen):
        screen.fill("black")
        for (x, y), tile in self.tiles.items():
            pygame.draw.rect(screen, COLORS[tile], (x * TILE + 1, y * TILE + 1, TILE - 2, TILE - 2), 0, 4)
        pygame.draw.circle(screen, "#fbf0d4", [(n + 0.5) * TILE for n in self.hero], TILE / 3)
        screen.blit(self.font.render(self.news, True, "#fbf0d4"), (12, 10 * TILE + 10))
        if self.lock:
            self.lock.draw(screen, TABLE)


def main():
    pygame.init()
    screen = pygame.display.set_mode((20 * TILE, 10 * TILE + 40))
    tomb, clock = Tomb(), pygame.time.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            tomb.handle(event)
        tomb.update(clock.tick(60) / 1000)
        tomb.draw(screen)
        pygame.display.flip()


if __name__ == "__main__":
    main()
