- id: java-integer-division
  path: src/main/java/Progress.java
  bug: The integer division comes first and gives 0, so progress shows 0% until the very end.
  code: |
    public final class Progress {
        public static double percentDone(int finishedTasks, int totalTasks) {
            if (totalTasks == 0) {
                return 100.0;
            }
            @@
            return Math.min(percent, 100.0);
        }
    }
  right: double percent = 100.0 * finishedTasks / totalTasks;
  wrong: double percent = finishedTasks / totalTasks * 100.0;

- id: java-self-assignment
  path: src/main/java/Customer.java
  bug: The parameter is assigned to itself, so the field stays null and emailDomain throws.
  code: |
    public final class Customer {
        private String name;
        private String email;

        public Customer(String name, String email) {
            this.name = java.util.Objects.requireNonNull(name);
            @@
        }

        public String emailDomain() {
            return email.substring(email.indexOf('@') + 1);
        }
    }
  right: this.email = java.util.Objects.requireNonNull(email);
  wrong: email = java.util.Objects.requireNonNull(email);

- id: java-null-order
  path: src/main/java/Greeting.java
  bug: The nickname is used before it is checked for null, so a user without one causes a NullPointerException.
  code: |
    public final class Greeting {
        /** The nickname is null for users who have not set one. */
        public static String greet(String fullName, String nickname) {
            String shownName = fullName;
            @@
            return "Hello, " + shownName;
        }
    }
  right: |-
    if (nickname != null && !nickname.isBlank()) {
        shownName = nickname;
    }
  wrong: |-
    if (!nickname.isBlank() && nickname != null) {
        shownName = nickname;
    }

- id: java-wrong-operator
  path: src/main/java/Wallet.java
  bug: A withdrawal adds the amount to the balance instead of subtracting it.
  code: |
    public final class Wallet {
        private long balanceCents;

        public synchronized long withdraw(long amountCents) {
            if (amountCents <= 0 || amountCents > balanceCents) {
                throw new IllegalArgumentException("Cannot withdraw " + amountCents);
            }
            @@
            return balanceCents;
        }
    }
  right: balanceCents -= amountCents;
  wrong: balanceCents += amountCents;

- id: java-string-identity
  path: src/main/java/Prompt.java
  bug: Strings are compared by identity, so the line that the user types never counts as "yes".
  code: |
    import java.util.Scanner;

    public final class Prompt {
        public static boolean userTypedYes(Scanner input) {
            String answer = input.hasNextLine() ? input.nextLine().trim() : "";
            @@
            return false;
        }
    }
  right: |-
    if (answer.equals("yes")) {
        return true;
    }
  wrong: |-
    if (answer == "yes") {
        return true;
    }

- id: java-inverted-permission
  path: src/main/java/Payroll.java
  bug: The permission check is inverted, so everyone except payroll staff can read the salaries.
  code: |
    import java.util.Map;
    import java.util.Set;

    public final class Payroll {
        /** Only staff with the payroll role may see salaries. */
        public static Map<String, Long> salariesFor(Set<String> viewerRoles, Map<String, Long> salaries) {
            @@
            return Map.copyOf(salaries);
        }
    }
  right: |-
    if (!viewerRoles.contains("payroll")) {
        throw new SecurityException("The payroll role is required");
    }
  wrong: |-
    if (viewerRoles.contains("payroll")) {
        throw new SecurityException("The payroll role is required");
    }

- id: java-wrong-counter
  path: src/main/java/Grid.java
  bug: The inner loop advances the row instead of the column, so it runs off the end of the grid.
  code: |
    public final class Grid {
        public static long sumOfCells(int[][] cells) {
            long sum = 0;
            for (int row = 0; row < cells.length; row++) {
                @@
            }
            return sum;
        }
    }
  right: |-
    for (int column = 0; column < cells[row].length; column++) {
        sum += cells[row][column];
    }
  wrong: |-
    for (int column = 0; column < cells[row].length; row++) {
        sum += cells[row][column];
    }
