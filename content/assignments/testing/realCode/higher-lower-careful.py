from random import randrange

def ask(question):
    while True:
        try:
            return int(input(question))
        except ValueError:
            print("Digits only, please.")

low, high = 0, 0
while not low < high:
    low = ask("Low? ")
    high = ask("High? ")
number = randrange(low, high + 1)
guess = None
while guess != number:
    guess = ask("Guess? ")
    if not low <= guess <= high:
        print(f"Stay between {low} and {high}.")
        continue
    print("Correct" if guess == number else "Too low" if guess < number else "Too high")
