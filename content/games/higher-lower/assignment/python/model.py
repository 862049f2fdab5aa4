import random

Lower = int(input("Lower bound: "))
Upper = int(input("Upper bound: "))
while Lower >= Upper:
    Lower = int(input("Lower bound: "))
    Upper = int(input("Upper bound: "))
Secret = random.randint(Lower, Upper)  # secret
while True:
    Guess = int(input("Your guess: "))
    while Guess < Lower or Guess > Upper:
        Guess = int(input("Out of range. Your guess: "))
    if Guess < Secret:
        print("Too low")
    elif Guess > Secret:
        print("Too high")
    else:
        print("Correct!")
        break
