// A bot for any game. It reads a line of JSON at a time, and answers each turn with one line.
// Java has no JSON parser of its own: to read the view, build a .jar with one, such as Gson.
import java.util.*;

public class Starter {
  public static void main(String[] args) {
    var random = new Random();
    for (var input = new Scanner(System.in); input.hasNextLine(); ) {
      String line = input.nextLine();
      if (line.startsWith("{\"type\":\"start\"")) random.setSeed(line.hashCode());
      if (!line.startsWith("{\"type\":\"turn\"")) continue;
      int from = line.lastIndexOf("\"legalActions\":[\"") + "\"legalActions\":[\"".length();
      String[] actions = line.substring(from, line.indexOf("\"],\"events\"", from)).split("\",\"");
      String action = actions[random.nextInt(actions.length)].replaceAll("\\\\(.)", "$1");
      System.out.println(action); // Debug lines go to System.err.
    }
  }
}
