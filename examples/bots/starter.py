# A bot for any game. It reads a line of JSON at a time, and answers each turn with one line.
import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])  # The contest's seed then repeats your games.
    elif message["type"] == "turn":
        # message["view"] is all that you may know. Print debug lines with file=sys.stderr.
        action = random.choice(message["legalActions"])
        print(action, flush=True)
