extern const char *chosen;

int main(void) {
  chosen = "default";
  return 0;
}
