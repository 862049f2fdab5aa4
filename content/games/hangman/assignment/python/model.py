import random

Words = ["planet", "bridge", "yellow", "banana", "ice cream"]

# Step 1: Say hello
print("Welcome to Hangman!")

# Step 2: Pick a word
SecretWord = random.choice(Words)  # secret

# Step 3: Hide it
GuessWord = ""
for Character in SecretWord:
    if Character == " ":
        GuessWord += " "
    else:
        GuessWord += "."

# Step 4: Set up the variables
BadGuesses = 0
LettersGuessed = ""

# Step 5: The main loop
while BadGuesses < 6 and GuessWord != SecretWord:
    # Step 6: Draw the gallows
    print("Misses:", BadGuesses)

    # Step 7: Show the letters tried
    print("Tried:", LettersGuessed)

    # Step 8: Show the word so far
    print(GuessWord)

    # Step 9: Ask for a letter
    Letter = input("Your letter: ")
    LettersGuessed += Letter

    # Step 10: Look for the letter
    if Letter not in SecretWord:
        BadGuesses += 1
    else:
        for x in range(len(SecretWord)):
            if SecretWord[x] == Letter:
                GuessWord = GuessWord[:x] + Letter + GuessWord[x + 1:]

# Step 11: Say how it ended
if BadGuesses == 6:
    print("You lose")
else:
    print("You win")
