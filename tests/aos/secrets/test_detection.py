"""Secrets by name and inside text. Each example marks its secrets «thus»."""

import re
from base64 import b64encode, encodebytes

import pytest

from designer.model.secrets import MASK, KnownSecrets, find_secrets, is_secret_name, masked

SECRET_NAMES = """
password adminPwd rootPass dbPass dbpass DB_PASS db_pw sk OBS_SK ak 密码 数据库密码 访问密钥 API_KEY_PROD
apikey x-api-key
JWT_SECRET_PROD SECRET_KEY_BASE clientsecret GITHUB_TOKEN_READONLY authToken2 tls.key id_rsa secretAccessKey passphrase
ENCRYPTION_KEY credentials MYSQL_ROOT_PASSWORD spring.datasource.password passWord admin-password PGPASSWORD redisAuth
"""
OTHER_NAMES = """
bypass compass sshKeyName task disk key keyPair publicKey 密钥对 密码长度 passwordLength password_file
tokenUrl TOKEN_TTL
secretName secretKeyRef imagePullSecret proxy_pass hw:passthrough passThrough max_tokens tokenizer secretary NOPASSWD
PasswordAuthentication kms_key_id ACCESS_KEY_ID usePassword PASSWORD_FILE_PROD mask oak passenger topologyKey
"""
WITH_SECRETS = r"""
export DB_PASSWORD=«Canary2»
export DB_PASSWORD="«two words»"; ./run
MYSQL_PWD=«hunter» mysql -u root
docker run -e POSTGRES_PASSWORD=«p@ss&w#rd» -p 5432:5432 postgres
PASSWORD='«$ecret1X»'
PASS=${PASS:-«changeit»}
db.password=«it's a phrase»
password = «hunter»
  password: «hunter two» # why
密码：«Abc123xyz»
{"user": "a", "password": "«x y»", "port": 1}
curl -d "{\"password\":\"«hunter»\"}" localhost
echo "password: «hunter»" >> conf.yml
os.environ['API_KEY'] = '«abcdef»'
connect(user="a", password="«hunter»")
$config = ['secret' => '«hunter»'];
define('DB_PASSWORD', '«hunter»');
<password>«hunter»</password>
<property name="db.password" value="«hunter»"/>
java -Dspring.datasource.password=«hunter» -jar app.jar
ENV ADMIN_PASSWORD «hunter»
sed -i 's/password_here/«hunter»/' wp-config.php
https://u:«Canary4»@example.com/
redis://:«p@ss»@cache:6379/0
mongodb://u:«a/b+c»@db/x
jdbc:mysql://h/db?password=«Canary54»&useSSL=false
https://example.com/robot/send?access_token=«abcdef»
https://example.com/file?Expires=1&Signature=«abc%3D»
Server=db;Uid=a;Pwd=«hunter»;Port=1
root:«hunter»@tcp(db:3306)/shop
sqlplus -S system/«hunter»@db
echo 'root:«Canary1-Pw!x»' | chpasswd
echo root:«hunter»|sudo chpasswd
chpasswd <<< 'root:«hunter»'
echo "«hunter»" | passwd --stdin root
echo «hunter» | docker login -u a --password-stdin
echo «hunter» | sudo -S reboot
mysql -uroot -p«hunter» -e 'show databases'
mysqldump -u root -p'«a b»' shop
mysqladmin -u root password '«hunter»'
ALTER USER 'root'@'localhost' IDENTIFIED WITH mysql_native_password BY '«hunter»';
psql -c "CREATE USER app WITH PASSWORD '«hunter»';"
SET PASSWORD FOR 'a'@'%' = '«hunter»';
sshpass -p «hunter» ssh -p 22 host
docker login -u a -p «hunter» registry.example.com
redis-cli -h cache -a «hunter» ping
redis-server --requirepass «Canary50» --port 1
requirepass «hunter»
kubeadm join --token «abcdef.0123456789abcdef»
curl -s -u admin:«hunter» https://example.com/
curl -H "Authorization: Bearer «abc.def»" -H 'X-Auth-Token: «MIIabc»' example.com
obsutil config -i=«ABCDEF» -k=«abcdef» -e=obs.example.com
htpasswd -bc /etc/users admin «hunter»
rabbitmqctl add_user admin «hunter»
net user Administrator "«hunter»" /add
$p = ConvertTo-SecureString "«hunter»" -AsPlainText -Force
keytool -storepass «changeit» -list
echo '«-----BEGIN RSA PRIVATE KEY----- Canary3»' > k
""".strip().splitlines()
WITH_SECRETS += [
    "cat > k <<EOF\n«-----BEGIN PRIVATE KEY-----\nMIIabc\ndef==\n-----END PRIVATE KEY-----»\nEOF\nls\n",
    "#cloud-config\nchpasswd:\n  list: |\n    root:«hunter»\n    app:«other»\n  expire: False\n",
    "chpasswd <<EOF\r\nroot:«hunter»\r\nEOF\r\n",
    "mysql -u root \\\n  -p«hunter» shop\n",
    "env:\n  - name: DB_PASSWORD\n    value: «hunter»\n",
    "token: |\n  «abc\n  def»\nnext: 1\n",
    "useradd -p '«$6$" + "salt$" + "a1" * 20 + "»' app",
    "git clone https://«ghp_" + "Ab1" * 12 + "»@example.com/a.git",
    "jwt «eyJ" + "a" * 12 + ".eyJ" + "b" * 12 + ".c»",
    f"echo «{b64encode(b'export DB_PASSWORD=hunter').decode()}» | base64 -d | sh",
    f"base64 -d <<EOF\n«{encodebytes(b'ls;' * 60 + b' export DB_PASSWORD=hunter').decode().strip()}»\nEOF\n",
]
WITHOUT_SECRETS = r"""
yum install -y nginx && systemctl enable --now nginx
export DB_PASSWORD=$DB_PASSWORD TOKEN="${TOKEN}" SECRET=$(cat /run/secret) PASS=`cat f` API_KEY=$1
password: {{ db_password }}
password=%(password)s
password: ******
PASSWORD_FILE=/run/secrets/db
private_key: /etc/ssl/private/server.key
PWD=$PWD/app
proxy_pass http://backend:8080;
echo 'app ALL=(ALL) NOPASSWD: ALL' >> /etc/sudoers
sed -i 's/PasswordAuthentication no/PasswordAuthentication yes/' /etc/ssh/sshd_config
grep root /etc/passwd: cut -d: -f1
lock_passwd: false
chpasswd: { expire: False }
echo "Resetting the password: done"
read -s -p "Password: " pw; echo "ok"
echo "DB_PASSWORD=" >> .env; echo "ok"
mysql -u root -p shop < dump.sql
mysql -P3306 -p"$MYSQL_PASSWORD"
psql -c "ALTER USER a PASSWORD '$DB_PASS'"
mkdir -p /data/mysql && docker run -p 3306:3306 mysql
echo "$PASSWORD" | docker login --password-stdin example.com
ssh -p 22 root@host; curl https://example.com:8443/a@b
https://u:${PASSWORD}@example.com/
password = os.environ["DB_PASSWORD"]
token = context.getToken()
token = event.get('token')
sk = getpass()
self.token = token
connect(password=db_password, token=token)
if token == expected: pass
def login(user: str, password: str):
url = "?token=" + token + "&a=1"
urn:csms:cn-north-4:secret:orders
grep -- '-----BEGIN RSA PRIVATE KEY-----' k
ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQC7 app@host
a3934478-bfeb-4a02-b257-9089779f0380
echo ZWNobyBoZWxsbyB3b3JsZA== | base64 -d
""".strip().splitlines()


@pytest.mark.parametrize("name", SECRET_NAMES.split())
def test_a_secret_name(name):
    assert is_secret_name(name)


@pytest.mark.parametrize("name", OTHER_NAMES.split())
def test_another_name(name):
    assert not is_secret_name(name)


@pytest.mark.parametrize("example", WITH_SECRETS + WITHOUT_SECRETS)
@pytest.mark.parametrize("frame", ["{}", "#!/bin/sh\n{}\necho done\n"])
def test_exactly_the_secrets_are_masked(example, frame):
    marked = frame.format(example)
    text = re.sub("[«»]", "", marked)
    assert masked(text, find_secrets(text)) == re.sub("«[^»]*»", MASK, marked)


def test_a_known_secret_is_found_anywhere_unless_it_is_an_ordinary_word():
    known = KnownSecrets(["Canary1-Pw!x", "wordpress", "123456"])
    text = "./setup wordpress Canary1-Pw!x -pCanary1-Pw!x 123456"
    assert masked(text, known.find(text)) == f"./setup wordpress {MASK} -p{MASK} 123456"
