"""The kinds of fact, by how much of the state each one changes."""

from msgspec.structs import replace

from takuroku_server.rules.cthulhufica.action import Action, Use
from takuroku_server.rules.cthulhufica.state import Battle, Fighter, Quest, State, Turn
from takuroku_server.rules.game import Fact


class RulesFact(Fact):
    def evolve(self, state: State) -> State:
        raise TypeError(f"{type(self).__name__} must say what it changes")


class QuestFact(RulesFact):
    def evolve(self, state: State) -> State:
        return replace(state, quest=self.quest(state.quest))

    def quest(self, quest: Quest) -> Quest:
        return quest


class BattleFact(RulesFact):
    def evolve(self, state: State) -> State:
        assert state.battle
        return replace(state, battle=self.battle(state.battle))

    def battle(self, battle: Battle) -> Battle:
        return battle


class FighterFact(BattleFact):
    character: str

    def battle(self, battle: Battle) -> Battle:
        changed = self.fighter(battle.fighters[self.character])
        return replace(battle, fighters={**battle.fighters, self.character: changed})

    def fighter(self, fighter: Fighter) -> Fighter:
        return fighter


class TurnFact(BattleFact):
    def battle(self, battle: Battle) -> Battle:
        assert battle.turn
        return replace(battle, turn=self.turn(battle.turn))

    def turn(self, turn: Turn) -> Turn:
        return turn


class ActionFact(BattleFact):
    def battle(self, battle: Battle) -> Battle:
        assert battle.action
        return replace(battle, action=self.action(battle.action))

    def action(self, action: Action) -> Action:
        return action


class UseFact(ActionFact):
    index: int

    def action(self, action: Action) -> Action:
        uses = tuple(self.use(use) if index == self.index else use for index, use in enumerate(action.uses))
        return replace(action, uses=uses)

    def use(self, use: Use) -> Use:
        return use
