bool Take(int& target, int value)
{
    if (static_cast<bool>((target = value))) {
        return true;
    }
    return false;
}
