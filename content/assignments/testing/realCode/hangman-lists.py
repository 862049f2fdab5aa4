from random import choice

def reveal(shown, word, letter):
    for place, character in enumerate(word):
        if character == letter:
            shown[place] = letter

def main():
    print("=== HANGMAN ===")
    secret_word = choice(["planet", "bridge", "banana", "ice cream"])
    guess_word = [" " if c == " " else "_" for c in secret_word]
    bad_guesses = 0
    letters_guessed = []
    while bad_guesses < 6 and "_" in guess_word:
        print("#" * bad_guesses + "|")
        print(f"Tried: {', '.join(letters_guessed)}")
        print(" ".join(guess_word))
        letter = input("Letter? ").strip().lower()
        letters_guessed.append(letter)
        if letter in secret_word:
            reveal(guess_word, secret_word, letter)
        else:
            bad_guesses += 1
    print("You lose" if bad_guesses == 6 else "You win")

if __name__ == "__main__":
    main()
