bool Take(int& target, int value)
{
    if ((bool)(target = value)) {
        return true;
    }
    return false;
}
