#include <iostream>

int main() {
    int n, l, a, b;
    std::cin >> n >> l >> a >> b;
    if (l < n * a || l > n * b) std::cout << 0;
    else for (int i = 0; i < n; i++) std::cout << (l + i) / n << ' ';
}
