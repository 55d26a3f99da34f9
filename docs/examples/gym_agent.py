"""An agent that learns which kinds of move to prefer, by REINFORCE on five features.

python docs/examples/gym_agent.py [VARIANT] [EPISODES]
"""

import sys

import gymnasium
import numpy as np

FEATURES = ["plays up", "takes back", "fills a space", "covers a lower card", "deals"]


def features(move, piles):
    target = piles.get(move.target, [])
    onto_tableau = move.kind == "move" and move.target.startswith("t")
    rank = (piles[move.source][-move.cards] - 1) % 13 if onto_tableau else 0
    return [
        move.target.startswith("f") and not move.source.startswith("f"),
        move.source.startswith("f"),
        onto_tableau and len(target) == 0,
        any(card <= 52 and (card - 1) % 13 < rank for card in target),
        move.kind == "deal",
    ]


def play(env, weights, seed, random):
    """One episode: its total reward, and the gradient of the log-probability of its actions."""
    observation, info = env.reset(seed=seed)
    total, gradient = 0.0, np.zeros_like(weights)
    while info["action_mask"].any():
        rows = zip(env.unwrapped.pile_ids, observation["cards"], strict=True)
        piles = {pile: row[row > 0].tolist() for pile, row in rows}
        moves = env.unwrapped.legal_actions()
        table = np.array([features(move, piles) for move in moves.values()], float)
        odds = np.exp(table @ weights)
        odds /= odds.sum()
        choice = random.choice(len(moves), p=odds)
        gradient += table[choice] - odds @ table
        observation, reward, terminated, truncated, info = env.step(list(moves)[choice])
        total += reward
        if terminated or truncated:
            break
    return total, gradient


def main(variant="ceiling-fan", episodes=100):
    env = gymnasium.make(
        "solitaire_core.frontends.gym:Solitaire-v0",
        variant=variant,
        reward="cards",
        max_episode_steps=80,
    )
    random, weights, baseline = np.random.default_rng(0), np.zeros(len(FEATURES)), 0.0

    def score():
        """The mean reward on deals that training never sees."""
        return np.mean([play(env, weights, 10**6 + n, random)[0] for n in range(20)])

    print(f"Mean reward before training: {score():.3f}")
    for seed in range(int(episodes)):
        total, gradient = play(env, weights, seed, random)
        weights = np.clip(weights + (total - baseline) * gradient, -5, 5)
        baseline += 0.1 * (total - baseline)
    print(f"Mean reward after training: {score():.3f}")
    for name, weight in zip(FEATURES, weights, strict=True):
        print(f"{weight:+6.2f}  {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
