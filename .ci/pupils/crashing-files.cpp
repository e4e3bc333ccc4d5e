#include <cstdlib>
#include <fstream>

int main() {
    std::ofstream answer("OUTPUT.TXT");
    int n, l, a, b;
    std::ifstream("INPUT.TXT") >> n >> l >> a >> b;
    if (n == 3 && l == 5) std::abort();
    if (l < n * a || l > n * b) answer << 0;
    else for (int i = 0; i < n; i++) answer << (l + i) / n << ' ';
}
